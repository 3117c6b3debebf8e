package dev.hiveprep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hiveprep.cli.Project.Result;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class BaselineTest extends CommandLineCase {
  private static final String CHECK = "check --baseline old.json";

  @Test
  void hidesRecordedFindingsAfterEditsElsewhere() throws IOException {
    assertEquals(0, project.with("a.q", FAULTY).run(CHECK + " --write-baseline").status());
    project.with(
        "a.q", FAULTY.replace("\nSELECT", "\nUSE ads;\n\n    SELECT").replace("\n", "\r\n"));
    assertEquals(
        new Result(0, "Checked 1 script: no errors. 1 finding hidden by the baseline.\n", ""),
        project.run(CHECK));
  }

  @Test
  void showsASecondFindingOfTheSameKindAndOneInAnotherFile() throws IOException {
    project.with("a.q", FAULTY).run("check --write-baseline old.json");
    String again = FAULTY.lines().toList().get(1);
    String out = project.with("a.q", FAULTY + again).with("b.q", FAULTY).run(CHECK).out();
    assertHas(out, "a.q:3:36");
    assertHas(out, "b.q:2:36");
    assertLacks(out, "a.q:2:36");
  }

  @Test
  void worksFromAnyFolder() throws IOException {
    project.with("hive/a.q", FAULTY).run(CHECK + " --write-baseline hive");
    assertEquals(0, new Project(root.resolve("hive")).run("check --baseline ../old.json").status());
  }

  @Test
  void owesNothingToASecret() throws IOException {
    project
        .with("a.q", "SET my.password=hunter2; SELECT '{DAY}';")
        .run("check -d DAY=1 --write-baseline one.json");
    project
        .with("a.q", "SET my.password=another; SELECT '{DAY}';")
        .run("check -d DAY=1 --write-baseline two.json");
    assertHas(project.read("one.json"), "a.q malformed-reference");
    assertEquals(project.read("one.json"), project.read("two.json"));
  }

  @Test
  void isNeverWrittenOverAnotherFileOrFromAPartialCheck() throws IOException {
    assertHas(
        project.with("a.q", FAULTY).run("check --write-baseline a.q").err(),
        "not a hiveprep baseline");
    assertEquals(FAULTY, project.read("a.q"));
    assertEquals(2, project.run(CHECK + " --write-baseline a.q missing.q").status());
    assertHas(project.run(CHECK).err(), "old.json: no such file");
  }
}
