package dev.hiveprep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.Sandbox;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
  private record Input(String file, String content, String finding) {}

  @TempDir Path folder;

  @Test
  void eachFilePastALimitIsToldAndTheOthersAreChecked() throws IOException, InterruptedException {
    List<Input> inputs =
        List.of(
            new Input(
                "nested.py",
                "# hive\nx = " + "(".repeat(50_000) + "1" + ")".repeat(50_000),
                "limit of 1000 levels"),
            new Input(
                "doubled.py", "# hive\ns = 'ab'\n" + "s = s + s\n".repeat(60), "limit of 4 MiB"),
            new Input(
                "nested.hql",
                "{% if a %}".repeat(5_000) + "{% endif %}".repeat(5_000),
                "limit of 100"),
            new Input(
                "branches.hql",
                "SELECT 1" + lines(300, i -> "{% if a" + i + " %}, 1{% endif %}"),
                "limit of 200"),
            new Input(
                "views.q",
                "CREATE TABLE v0 (a INT);"
                    + lines(
                        5_000,
                        i ->
                            "CREATE VIEW v%d AS SELECT *, 1 AS c%d FROM v%d;"
                                .formatted(i + 1, i, i)),
                "limit of 500,000"),
            new Input(
                "common.q",
                "WITH w0 AS (SELECT 1 a)"
                    + lines(
                        5_000, i -> ", w%d AS (SELECT *, 1 AS c%d FROM w%d)".formatted(i + 1, i, i))
                    + " SELECT a FROM w5000;",
                "limit of 500,000"),
            new Input("other.q", "SELEC 1;", "syntax-error"));
    Sandbox sandbox = new Sandbox(folder);
    inputs.forEach(input -> sandbox.write(input.file(), input.content()));

    Process check =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmn24m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check",
                "--format",
                "github")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String said = new String(check.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

    assertEquals(1, check.waitFor(), said);
    for (Input input : inputs) {
      assertTrue(
          said.lines()
              .anyMatch(line -> line.contains(input.file()) && line.contains(input.finding())),
          input.file() + " in " + said);
    }
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
  }
}
