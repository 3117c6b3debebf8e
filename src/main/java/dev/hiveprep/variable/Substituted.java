package dev.hiveprep.variable;

import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text after substitution.
 *
 * @param text the input itself where substitution gave up
 * @param reads each reference that found a value
 * @param namelessProperty a reference to the system property with no name, on which Hive fails
 */
public record Substituted(
    Text text, List<Read> reads, @Nullable Overflow overflow, @Nullable Span namelessProperty) {
  /** One reference that found a value. */
  public record Read(Definition definition, Span site) {}

  /** A reference whose expansion passed a limit: Hive's on depth, or else hiveprep's on size. */
  public record Overflow(Read read, boolean tooDeep, int depthLimit) {}

  public static Substituted unchanged(Text text) {
    return new Substituted(text, List.of(), null, null);
  }
}
