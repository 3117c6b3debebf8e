package dev.hiveprep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.HivePrep;
import dev.hiveprep.config.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The command and the API decide alike. */
class AdaptersTest extends CommandLineCase {
  private HivePrep api() {
    return new HivePrep(Options.builder().workingFolder(root).build());
  }

  @Test
  void toCheckNothingFailsUnlessItIsAllowed() {
    assertHas(project.run("check").err(), "nothing to check");
    assertHas(api().check(List.of()).failures().toString(), "nothing to check");
    Options lenient = Options.builder().workingFolder(root).allowEmpty(true).build();
    assertTrue(new HivePrep(lenient).check(List.of()).passed());
  }

  @Test
  void theConfigSaysWhatFailsAndTheFlagBeatsIt() throws IOException {
    assertEquals(0, project.with("a.q", UNDECLARED).run("check").status());
    assertEquals(1, project.with(".hiveprep.yaml", "fail-on: warning").run("check").status());
    assertFalse(api().check(List.of()).passed());
    assertEquals(0, project.run("check --fail-on error").status());
  }

  @Test
  void eachProjectFailsByItsOwnConfig() throws IOException {
    String warned = "SELECT 1 FROM t WHERE a = NULL;";
    project
        .with("lax/.hiveprep.yaml", "fail-on: error")
        .with("lax/a.q", warned)
        .with("strict/.hiveprep.yaml", "fail-on: warning")
        .with("strict/a.q", "SELECT 1;");
    assertEquals(0, project.run("check strict lax").status());
    assertEquals(1, project.with("strict/a.q", warned).run("check lax strict").status());
    assertEquals(1, project.run("check").status());
  }

  @Test
  void aFolderIsRenderedByTheConfigOfEachProject() throws IOException {
    String warned = "SELECT 1 FROM t WHERE a = NULL;";
    project
        .with("a/.hiveprep.yaml", "fail-on: warning")
        .with("a/first.q", warned)
        .with("b/.hiveprep.yaml", "fail-on: error")
        .with("b/second.q", warned)
        .with("c/.hiveprep.yaml", "fail-on: warning")
        .with("c/third.q", "SELECT 1;");
    Path out = root.resolve("out");
    assertFalse(api().renderAll(List.of(Path.of("a"), Path.of("b")), out).passed());
    assertFalse(Files.exists(out.resolve("first.q")));
    assertTrue(api().renderAll(List.of(Path.of("b"), Path.of("c")), out).passed());
    assertTrue(Files.exists(out.resolve("second.q")));
    project.with("a/first.q", "SOURCE b/second.q;");
    assertFalse(api().renderAll(List.of(Path.of("a"), Path.of("b")), out).passed());
  }

  @Test
  void aSchemaPastedFromAWebPageIsReadOrSaidNotToBe() throws IOException {
    project
        .with("a.q", "SELECT b FROM t;")
        .with(
            "t.txt", "\u00A0CREATE\u00A0TABLE t (a INT);\nCREATE TABLE u (a INT COMMENT \u2018x);");
    String out = project.run("check -v --schema t.txt a.q").out();
    assertHas(out, "error: t has no column b");
    assertHas(out, "t.txt:2:31: info: this statement of the schema can't be read");
  }

  @Test
  void theConfigsBaselineIsWrittenWhole() throws IOException {
    project.with("a.q", FAULTY).with(".hiveprep.yaml", "baseline: known.json");
    assertEquals(0, project.run("check --write-baseline").status());
    String written = project.read("known.json");
    assertEquals(1, api().writeBaseline(List.of(), null).diagnostics().size());
    assertEquals(written, project.read("known.json"));
    assertEquals(0, project.run("check").status());
  }

  @Test
  void standardInputTakesAFilesPlace() throws IOException {
    project.with("a.q", "SELECT 1;").with("run.sh", "#!/bin/sh\nhive -d DAY=1 -f a.q\n");
    project.input = "SELECT '${DAY}', '${DYA}';";
    assertHas(project.run("check - --stdin-filename a.q").out(), "a.q:1:19: error");
    assertEquals("SELECT 1;", project.read("a.q"));
    project.input = FAULTY;
    assertHas(project.run("check - --stdin-filename new/b.q").out(), "new/b.q:2:36: error");
    assertHas(project.run("check -").err(), "--stdin-filename");
  }

  @Test
  void aDryRunCountsTheValuesThatItCannotKnow() throws IOException {
    project
        .with("a.q", "SELECT '${A}', '${A}', '${B}';")
        .with("run.sh", "hive -d A=\"$(./latest)\" -d B=1 -f a.q");
    assertHas(project.run("dry-run run.sh").out(), "1 value unknown until run time");
  }

  @Test
  void aDryRunSaysWhichOptionsItIgnores() throws IOException {
    project.with("a.q", "SELECT 1;").with("v.properties", "DAY=1");
    String out =
        project
            .run("dry-run --vars v.properties --client hive -- beeline -u jdbc:hive2:// -f a.q")
            .out();
    assertHas(out, "--vars is ignored");
    assertHas(out, "--client is ignored");
    assertLacks(project.run("dry-run --client beeline -- hive -f a.q").out(), "ignored");
  }
}
