package dev.hiveprep.launcher.jinja;

import dev.hiveprep.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a template, which is filled in before Hive's own variables are.
 *
 * @param use where a faulty value is used, if that is elsewhere
 */
public record TemplateFault(
    Kind kind,
    Span span,
    String message,
    @Nullable String effect,
    @Nullable String help,
    @Nullable Span use) {
  public enum Kind {
    MALFORMED,
    UNDEFINED,
    PAST_LIMIT
  }

  public static TemplateFault malformed(
      Span span, String message, String effect, @Nullable String help) {
    return new TemplateFault(Kind.MALFORMED, span, message, effect, help, null);
  }

  public static TemplateFault undefined(
      Span span, String message, String effect, @Nullable String help) {
    return new TemplateFault(Kind.UNDEFINED, span, message, effect, help, null);
  }

  static TemplateFault pastLimit(Span span, String message) {
    return new TemplateFault(Kind.PAST_LIMIT, span, message, null, null, null);
  }

  public TemplateFault usedAt(Span place) {
    return new TemplateFault(kind, span, message, effect, help, place);
  }
}
