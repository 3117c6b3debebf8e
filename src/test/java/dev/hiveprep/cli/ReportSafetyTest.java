package dev.hiveprep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.cli.Project.Result;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What users write stays text, and what is secret stays out, in every format. */
class ReportSafetyTest extends CommandLineCase {
  private static final String SECRET = "hunter2";

  @ParameterizedTest
  @ValueSource(strings = {"text", "concise", "json", "sarif", "github", "checkstyle"})
  void noSecretReachesAReport(String format) throws IOException {
    project.with(
        "a.q",
        """
        SET fs.s3a.secret.key=hunter2; SELECT '{DAY}', '${DAY}';
        SET hivevar:db_password=
          hunter2; SELECT '{DAY}';
        SELECT '${API_TOKEN}', ${API_TOKEN} x y z, '${db_password}' FROM t;
        SELECT 'mysql://me:hunter2@db/x', '${NOPE}';
        """);
    project.with("run.sh", "#!/bin/sh\nbeeline -u jdbc:hive2://h -p hunter2 -d A=1 -f a.q\n");
    String options = " --verbose --format " + format + " ";
    String values = " --hivevar DAY=1 --hivevar API_TOKEN=hunter2 ";
    for (String line :
        List.of(
            "check" + options.stripTrailing(),
            "check" + options.stripTrailing() + values + "a.q",
            "render" + options.stripTrailing() + values + "a.q",
            "fix --unsafe --diff" + options.stripTrailing() + values + "a.q",
            "dry-run" + options + "run.sh",
            "dry-run" + options + "-- hive" + values + "stray -f a.q",
            "dry-run"
                + options
                + "-- beeline -u jdbc:hive2://h/;password=hunter2 -p hunter2"
                + values
                + "-f a.q")) {
      Result result = project.run(line);
      assertEquals(1, result.status(), line + result);
      assertLacks(line.replace(SECRET, "") + result, SECRET);
    }
  }

  @Test
  void secretsShowWhenAskedForAndInARenderedScript() throws IOException {
    project
        .with("a.q", "SET my.password=hunter2; SELECT '{DAY}';")
        .with("b.q", "SELECT '${TOKEN}';");
    assertHas(project.run("check --show-secrets -d DAY=1 a.q").out(), SECRET);
    assertHas(project.run("render -d TOKEN=hunter2 b.q").out(), SECRET);
  }

  @Test
  void noSecretReachesAUsageMessage() {
    assertLacks(project.run("check --password=hunter2").err(), SECRET);
    assertLacks(project.run("check -d A=1 db_password=hunter2").toString(), SECRET);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "concise", "json", "sarif", "github", "checkstyle"})
  @DisabledOnOs(OS.WINDOWS)
  void nothingInAScriptOrItsNameActs(String format) throws IOException {
    String name = "::stop-commands::\u001b[2J\n::error::.q";
    project.with(
        name,
        "/*\n"
            + "::error::planted\n"
            + "*/ SELECT '${\u001b]0;x\u0007\u009b\u202e}', '{DAY}', '##[error]x';\n");
    for (String command : List.of("check -d DAY=1", "fix --diff -d DAY=1", "dry-run")) {
      String line =
          command
              + " -v --format "
              + format
              + " --"
              + (command.equals("dry-run") ? " hive -d DAY=1 -f" : "");
      Result result = project.run(line, name);
      assertEquals(1, result.status(), result.toString());
      for (String printed : (result.out() + result.err()).split("\n")) {
        assertFalse(printed.matches("(?s).*[\\p{Cc}\\p{Cf}].*"), printed);
        boolean ours =
            format.equals("github") && printed.matches("::(error|warning|notice) file=[^:]*::.*");
        assertTrue(ours || !printed.strip().startsWith("::"), printed);
        assertTrue(format.equals("json") || !printed.contains("##["), printed);
      }
    }
  }
}
