package dev.hiveprep.cli;

import static dev.hiveprep.cli.CommandLineCase.FAULTY;
import static dev.hiveprep.cli.CommandLineCase.UNDECLARED;
import static dev.hiveprep.cli.CommandLineCase.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.cli.Project.Result;
import dev.hiveprep.diagnostic.Manual;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The archive that users unpack: outside the checkout, under a path with spaces, through a link.
 */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
  private static final String LONG_TAIL = ("-- " + "x".repeat(96) + "\n").repeat(40_000);

  @TempDir static Path home;
  @TempDir Path work;

  @BeforeAll
  static void unpack() throws Exception {
    Path archive = Path.of("target/hiveprep-" + Manual.version() + "-bin.tar.gz").toAbsolutePath();
    Files.copy(archive, home.resolve("archive.tar.gz"));
    String script =
        """
        mkdir 'my tools' bin && tar -xzf archive.tar.gz -C 'my tools' --strip-components=1
        ln -s '../my tools/bin/hiveprep' bin/hiveprep && hiveprep --version
        """;
    assertEquals(new Result(0, "hiveprep " + Manual.version() + "\n", ""), shell(home, script));
  }

  private static Process start(Path folder, String script) throws IOException {
    ProcessBuilder shell =
        new ProcessBuilder("sh", Files.writeString(home.resolve("script"), script).toString());
    Map<String, String> environment = shell.environment();
    environment.put("PATH", home.resolve("bin") + ":" + environment.get("PATH"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("XDG_CACHE_HOME", home.resolve("cache").toString());
    environment.put("TOOLS", home.resolve("my tools").toString());
    shell.redirectOutput(home.resolve("out").toFile()).redirectError(home.resolve("err").toFile());
    return shell.directory(folder.toFile()).start();
  }

  private static Result shell(Path folder, String script) throws Exception {
    int status = start(folder, script).waitFor();
    return new Result(
        status, Files.readString(home.resolve("out")), Files.readString(home.resolve("err")));
  }

  @Test
  void runsFromItsClassDataArchiveWithAConfig() throws Exception {
    new Project(work)
        .with("a.q", FAULTY)
        .with("b1.q", FAULTY)
        .with(".hiveprep.yaml", "exclude: ['b[0-9].q']")
        .with(".gitignore", "[oops\n");
    Result result =
        shell(work, "HIVEPREP_JAVA_OPTS=-Xlog:class+load:file=classes.log hiveprep check");
    assertHas(result.out(), "Checked 1 script: 1 error.");
    assertHas(
        Files.readString(work.resolve("classes.log")),
        "dev.hiveprep.HivePrep source: shared objects file");
  }

  @Test
  void printsNoNoiseOfJavasAndReadsAnyLanguageInTheCLocale() throws Exception {
    Files.writeString(work.resolve("a.q"), UNDECLARED);
    String script =
        """
        mv a.q 日報.q
        LC_ALL=C JAVA_TOOL_OPTIONS=-XX:+UseG1GC hiveprep render -d DAY=東京 日報.q
        status=$?; rm 日報.q; exit $status
        """;
    assertEquals(new Result(0, UNDECLARED.replace("${DAY}", "東京"), ""), shell(work, script));
  }

  @Test
  void theLicencesAndNoticesComeWithTheJar() throws IOException {
    Path tools = home.resolve("my tools");
    try (FileSystem jar = FileSystems.newFileSystem(tools.resolve("lib/hiveprep.jar"))) {
      for (String name : List.of("LICENSE", "THIRD-PARTY.txt")) {
        assertEquals(
            Files.readString(tools.resolve(name)), Files.readString(jar.getPath("META-INF", name)));
      }
      String notices = Files.readString(jar.getPath("META-INF/NOTICE.txt"));
      assertHas(notices, "Apache Commons Lang");
      assertHas(notices, "Apache Commons Text");
      assertHas(Files.readString(jar.getPath("META-INF/NOTICE")), "Jackson");
    }
  }

  @Test
  void theJarRunsByItself() throws Exception {
    Files.writeString(work.resolve("a.q"), FAULTY);
    assertHas(
        shell(work, "\"$JAVA_HOME/bin/java\" -jar \"$TOOLS/lib/hiveprep.jar\" fix --diff").out(),
        "+SELECT");
  }

  @Test
  void aClosedPipeEndsQuietly() throws Exception {
    Files.writeString(work.resolve("a.q"), "SELECT 1;\n" + LONG_TAIL);
    assertEquals(new Result(0, "SELECT 1;\n", ""), shell(work, "hiveprep render a.q | head -n 1"));
  }

  @Test
  void aFullDiskLeavesTheOldFileWhole() throws Exception {
    Project project = new Project(work).with("a.q", FAULTY + LONG_TAIL).with("out.txt", "old");
    Result result =
        shell(work, "ulimit -f 64; hiveprep fix; hiveprep render --force -d DAY=1 a.q -o out.txt");
    assertEquals(2, result.status());
    assertHas(result.err(), "a.q: not written");
    assertHas(result.err(), "out.txt: not written");
    assertEquals(FAULTY + LONG_TAIL, project.read("a.q"));
    assertEquals("old", project.read("out.txt"));
    assertEquals(2, fileCount());
  }

  @Test
  void aKillWhileWritingLeavesTheOldFileOrTheNewOne() throws Exception {
    Project project = new Project(work).with("a.q", FAULTY + LONG_TAIL);
    Process fix = start(work, "exec hiveprep fix");
    while (fix.isAlive()
        && fileCount() == 1
        && Files.size(work.resolve("a.q")) > LONG_TAIL.length()) {
      Thread.onSpinWait();
    }
    fix.destroyForcibly().waitFor();
    assertTrue(project.read("a.q").replace("= '${DAY}", "= '{DAY}").equals(FAULTY + LONG_TAIL));
  }

  @Test
  void theManualsJavaExampleRuns() throws Exception {
    String example =
        Files.readString(Path.of("docs/java-api.md")).split("```java\n")[1].split("```")[0];
    new Project(work).with("CheckStep.java", example).with("hive/daily.q", UNDECLARED);
    Result result =
        shell(work, "\"$JAVA_HOME/bin/java\" -cp \"$TOOLS/lib/hiveprep.jar\" CheckStep.java");
    assertHas(result.out() + result.err(), "hive/daily.q:1:29: unresolved-variable");
    assertHas(result.out(), "Do not launch");
  }

  @Test
  void theManualsGitHookBlocksAFaultyScript() throws Exception {
    String hook =
        Files.readString(Path.of("docs/pre-commit.md")).split("```sh\n")[1].split("```")[0];
    new Project(work).with("hook", hook).with("my job.q", FAULTY);
    String script =
        "git init -q . && sh hook && git add . && ! sh hook && hiveprep fix && git add . && sh hook";
    Result result = shell(work, script);
    assertEquals(0, result.status(), result.toString());
    assertHas(result.out(), "my job.q:2:36: error");
  }

  private long fileCount() throws IOException {
    try (Stream<Path> files = Files.list(work)) {
      return files.count();
    }
  }
}
