package dev.hiveprep.syntax;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A statement of verdicts.txt, and the versions whose own parser accepts it. */
public record Verdict(String sql, String acceptedBy) {
  public static List<Verdict> all() {
    List<Verdict> verdicts = new ArrayList<>();
    String section = "";
    for (String line : lines()) {
      if (line.startsWith("[")) {
        section = line;
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        verdicts.add(new Verdict(line, section));
      }
    }
    return verdicts;
  }

  /** The statements that some version accepts. */
  public static List<String> valid() {
    return all().stream().filter(v -> !v.acceptedBy.equals("[none]")).map(Verdict::sql).toList();
  }

  public boolean isAcceptedBy(HiveVersion version) {
    return acceptedBy.contains(version.label());
  }

  private static List<String> lines() {
    try {
      return Files.readAllLines(Path.of("src/test/resources/syntax/verdicts.txt"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
