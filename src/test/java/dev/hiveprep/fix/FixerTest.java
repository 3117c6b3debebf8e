package dev.hiveprep.fix;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.report.Counts;
import dev.hiveprep.report.Report;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.SourceReader;
import dev.hiveprep.source.Span;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixerTest {
  @TempDir Path root;
  private final Map<Path, String> contents = new HashMap<>();

  /** A check that offers to replace the first occurrence of each word by the word after it. */
  private Report check(String... replacements) {
    SourceFile file =
        new SourceReader(root, StandardCharsets.UTF_8).withContents(contents).read(Path.of("a.q"));
    List<Diagnostic> findings = new ArrayList<>();
    for (int i = 0; i < replacements.length; i += 2) {
      int start = file.content().indexOf(replacements[i]);
      if (start >= 0) {
        Span span = file.span(start, start + replacements[i].length());
        findings.add(
            Diagnostic.error(RuleId.SYNTAX_ERROR, span, "")
                .withFix(Fix.replacing(span, replacements[i + 1], true)));
      }
    }
    return new Report(findings, List.of(), List.of(), Counts.of(1, 0));
  }

  private String fixed(String content, String... replacements) throws IOException {
    Path file = Files.writeString(root.resolve("a.q"), content);
    contents.clear();
    Fixer.run(() -> check(replacements), contents::put, false, true);
    return Files.readString(file);
  }

  @Test
  void appliesOnlyOneOfTwoFixesThatOverlap() throws IOException {
    assertEquals("1d", fixed("abcd", "abc", "1", "bcd", "2"));
    assertEquals("a2", fixed("abcd", "bcd", "2", "abc", "1"));
    assertEquals("12", fixed("abcd", "ab", "1", "cd", "2"));
  }

  @Test
  void goesOnWhileOneFixUncoversTheNext() throws IOException {
    assertEquals("c", fixed("a", "b", "c", "a", "b"));
  }

  @Test
  void writesNothingWhereFixesNeverSettle() throws IOException {
    assertEquals("a", fixed("a", "a", "aa"));
  }

  @Test
  void leavesAFileThatSomebodyEditedMeanwhile() throws IOException {
    Path file = Files.writeString(root.resolve("a.q"), "a");
    FixResult result =
        Fixer.run(
            () -> {
              Report report = check("a", "b");
              AtomicFile.write(file, "a.q", "edited", StandardCharsets.UTF_8);
              return report;
            },
            contents::put,
            false,
            true);
    assertEquals("edited", Files.readString(file));
    assertEquals(List.of(), result.changes());
    assertEquals(1, result.report().diagnostics().size());
    assertTrue(result.report().failures().get(0).contains("changed meanwhile"));
  }
}
