package dev.hiveprep.config;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathPatternsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          *.q              | a/b/c.q      | true
          /c.q             | a/c.q        | false
          a/*.q            | a/c.q        | true
          a/*.q            | a/b/c.q      | false
          a/*.q            | x/a/c.q      | false
          a/**/c.q         | a/b/b/c.q    | true
          old/             | a/old/c.q    | true
          old/             | a/old        | false
          *.q~!keep.q      | keep.q       | false
          old/~!old/keep.q | old/keep.q   | true
          old/*~!old/k.q   | old/k.q      | false
          '#c.q'           | #c.q         | false
          \\#c.q           | #c.q         | true
          \\!c.q           | !c.q         | true
          'c.q  '          | c.q          | true
          [a~c.q           | c.q          | true
          a?*.q            | ''           | false
          '!~/~ '          | c.q          | false
          """)
  void coversWhatGitWouldIgnore(String lines, String path, boolean covered) {
    assertEquals(covered, PathPatterns.of(List.of(lines.split("~"))).covers(path, false));
  }
}
