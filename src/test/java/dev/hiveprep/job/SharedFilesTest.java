package dev.hiveprep.job;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hiveprep.HivePrep;
import dev.hiveprep.Sandbox;
import dev.hiveprep.job.editor.LiveCheck;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that many launchers read, and that are therefore parsed for all of them at once. */
class SharedFilesTest {
  private static final int LAUNCHERS = 4;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"job.properties, .xml", "lib.sh, .sh"})
  void eachLauncherFollowsAnEdit(String shared, String ending) {
    Sandbox project = project(shared, ending, "1");
    LiveCheck live = new LiveCheck(project.options().build());
    assertEquals(0, live.update().report().diagnostics().size());
    live.edit(folder.resolve(shared), "value=1+\n");
    assertEquals(LAUNCHERS, live.update().report().diagnostics().size());
  }

  @ParameterizedTest
  @CsvSource({"job.properties, .xml", "lib.sh, .sh"})
  void theHookChecksEachLauncher(String shared, String ending) {
    HivePrep hook = new HivePrep(project(shared, ending, "1+").options().staged(true).build());
    assertEquals(LAUNCHERS, hook.check(List.of(Path.of(shared))).diagnostics().size());
  }

  private Sandbox project(String shared, String ending, String value) {
    Sandbox project = new Sandbox(folder).write(shared, "value=" + value + "\n");
    String launcher =
        ending.equals(".sh")
            ? ". ./lib.sh\nhive -d v=$value -f %d.q\n"
            : "<workflow-app><action><hive><script>%d.q</script><param>v=${value}</param></hive></action></workflow-app>";
    for (int i = 0; i < LAUNCHERS; i++) {
      project.write(i + ending, launcher.formatted(i)).write(i + ".q", "SELECT ${v} FROM t;\n");
    }
    return project;
  }
}
