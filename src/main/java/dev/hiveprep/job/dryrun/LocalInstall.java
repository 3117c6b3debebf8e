package dev.hiveprep.job.dryrun;

import dev.hiveprep.client.argument.Invocation;
import dev.hiveprep.client.argument.Invocation.Script;
import dev.hiveprep.document.HiveSite;
import dev.hiveprep.source.FileEndings;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.workspace.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files that a Hive CLI started on this machine would read without being told to. */
final class LocalInstall {

  private final Project project;
  private final Map<String, String> environment;

  LocalInstall(Project project) {
    this.project = project;
    this.environment = new HashMap<>(project.options().processEnvironment());
    environment.putAll(project.options().env());
  }

  List<Setting> siteSettings() {
    Path site = project.options().hiveSite() == null ? inConfFolder("hive-site.xml") : null;
    return site == null ? List.of() : HiveSite.read(project.reader().read(site));
  }

  /** Any {@code -i} turns them all off. */
  List<Script> startUpFiles(Invocation invocation, Span launch) {
    List<Script> files = new ArrayList<>();
    for (Path file :
        Arrays.asList(
            existing("HIVE_HOME", "bin/" + FileEndings.HIVERC),
            inConfFolder(FileEndings.HIVERC),
            existing("HOME", FileEndings.HIVERC))) {
      if (file != null && invocation.scripts().stream().allMatch(Script::main)) {
        files.add(Script.path(Text.at(file.toString(), launch), false));
      }
    }
    return files;
  }

  private @Nullable Path inConfFolder(String name) {
    return environment.containsKey("HIVE_CONF_DIR")
        ? existing("HIVE_CONF_DIR", name)
        : existing("HIVE_HOME", "conf/" + name);
  }

  private @Nullable Path existing(String folderVariable, String name) {
    String folder = environment.get(folderVariable);
    Path file = folder == null ? null : project.reader().absolute(Path.of(folder + "/" + name));
    return file != null && project.reader().isFile(file) ? file : null;
  }
}
