package dev.hiveprep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.hiveprep.cli.Project.Result;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest extends CommandLineCase {
  private static final String RENDERED = "SELECT * FROM t WHERE dt = '1';\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.q -d DAY=1",
        "-S -h host -p 10000 -hivevar DAY=1 -f a.q",
        "--define=DAY=1 -- a.q",
        "-dDAY=1 -"
      })
  void takesAPastedHiveCommandLine(String arguments) throws IOException {
    project.with("a.q", UNDECLARED).input = UNDECLARED;
    assertEquals(new Result(0, RENDERED, ""), project.run("render " + arguments));
  }

  @Test
  void takesSqlThatLooksLikeAnOption() {
    assertHas(project.run("render -d A=1 -e", "-- first\nSELECT ${A};").out(), "SELECT 1;");
  }

  @Test
  void writesNoScriptOnAnErrorUnlessForced() throws IOException {
    Result result = project.with("a.q", UNDECLARED).with("out.q", "old").run("render a.q -o out.q");
    assertEquals(1, result.status());
    assertHas(result.err(), "[unresolved-variable]");
    assertEquals("old", project.read("out.q"));
    assertEquals("", project.run("render a.q").out());
    assertEquals(UNDECLARED, project.run("render --force a.q").out());
  }

  @Test
  void writesAFileButNotOverItsOwnScript() throws IOException {
    assertEquals(
        new Result(0, "", ""), project.with("a.q", UNDECLARED).run("render -d DAY=1 a.q -o out.q"));
    assertEquals(RENDERED, project.read("out.q"));
    assertEquals(2, project.run("render -d DAY=1 a.q -o ./a.q").status());
    assertEquals(UNDECLARED, project.read("a.q"));
    assertHas(
        project.run("render -d DAY=1 a.q -o no/out.q").err(),
        "no/out.q: not written: no such file");
  }

  @Test
  void neverWritesAStandInForACharacter() throws IOException {
    Result result = project.with("a.q", UNDECLARED).run("render --encoding latin1 -d DAY=東 a.q");
    assertEquals("", result.out());
    assertHas(result.err(), "characters that ISO-8859-1 lacks");
  }

  @Test
  void putsTheScriptIntoJson() throws Exception {
    assertEquals(
        RENDERED,
        project.with("a.q", UNDECLARED).run("render --format json -d DAY=1 a.q").json("script"));
    assertNull(project.run("render --format json a.q").json("script"));
  }
}
