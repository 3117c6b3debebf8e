package dev.hiveprep.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.source.InputException;
import dev.hiveprep.source.SourceReader;
import dev.hiveprep.source.Span;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * Findings that a project has accepted for now. Each is known by its file, its rule and a checksum
 * of the text around it on its line, so it survives edits elsewhere and gives no text away.
 */
public final class Baseline {
  private static final int CONTEXT = 120;

  private final SourceReader names;
  private final Map<String, Integer> recorded = new HashMap<>();

  /** Files are named from the baseline's own folder, so that it works from any working folder. */
  private Baseline(Path file) {
    names = new SourceReader(file.resolve(".."), StandardCharsets.UTF_8);
  }

  /**
   * Reads a baseline.
   *
   * @throws InputException if the file can't be read or is no baseline
   */
  public static Baseline read(Path file, SourceReader reader) {
    String content = new SourceReader(reader.workingFolder(), StandardCharsets.UTF_8).read(file).content();
    Baseline baseline = new Baseline(reader.absolute(file));
    int line = 1;
    try (JsonParser json = new JsonFactory().createParser(content.replace('\uFEFF', ' '))) {
      if (json.nextToken() == JsonToken.START_ARRAY) {
        while (json.nextToken() == JsonToken.VALUE_STRING) {
          baseline.recorded.merge(json.getText(), 1, Integer::sum);
          line = json.currentLocation().getLineNr() + 1;
        }
        if (json.currentToken() == JsonToken.END_ARRAY) {
          return baseline;
        }
      }
    } catch (IOException e) {
      throw notABaseline(reader.nameOf(file), line);
    }
    throw notABaseline(reader.nameOf(file), line);
  }

  private static InputException notABaseline(String name, int line) {
    return new InputException(name + ":" + line + ": is not a baseline; record one with check --write-baseline");
  }

  /** The content of a baseline that is to lie at this absolute path and hide these findings. */
  public static String content(Path file, List<Diagnostic> diagnostics) {
    Baseline baseline = new Baseline(file);
    List<String> keys = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      keys.add(baseline.keyOf(diagnostic));
    }
    keys.sort(null);
    return "[" + String.join(",", keys) + "]\n";
  }

  /** The findings that are not recorded here. One entry hides one finding. */
  public List<Diagnostic> filter(List<Diagnostic> diagnostics) {
    Map<String, Integer> left = new HashMap<>(recorded);
    List<Diagnostic> fresh = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      if (left.merge(keyOf(diagnostic), -1, Integer::sum) < 0) {
        fresh.add(diagnostic);
      }
    }
    return fresh;
  }

  private String keyOf(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    Span line = span.file().line(span.line());
    int start = Math.max(line.start(), span.start() - CONTEXT);
    int end = Math.min(line.end(), span.start() + CONTEXT);
    CRC32 checksum = new CRC32();
    checksum.update(span.file().content().substring(start, end).strip().getBytes(StandardCharsets.UTF_8));
    Path path = span.file().path();
    String name = path == null ? span.file().name() : names.nameOf(path);
    return name + " " + diagnostic.rule().id() + " " + Long.toHexString(checksum.getValue());
  }
}
