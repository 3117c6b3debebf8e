package dev.hiveprep.check;

import dev.hiveprep.client.Entry;
import dev.hiveprep.client.Invocation;
import dev.hiveprep.client.Invocation.Script;
import dev.hiveprep.client.Launch;
import dev.hiveprep.project.PathFinder;
import dev.hiveprep.project.Project;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.HiveVersion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A launch with its command line read.
 *
 * @param scripts the files in the project that its flags name
 */
record FoundLaunch(Launch launch, Invocation invocation, List<Path> scripts) {
  static FoundLaunch of(Launch launch, Project project) {
    HiveVersion stated = project.options().version();
    Invocation invocation = invocationOf(launch, stated != null ? stated : launch.version());
    PathFinder finder = new PathFinder(project, launch.folder());
    List<Path> scripts = new ArrayList<>();
    for (Script script : invocation.scripts()) {
      Path file = script.isPath() ? finder.likely(script.text()) : null;
      if (file != null) {
        scripts.add(file);
      }
    }
    return new FoundLaunch(launch, invocation, scripts);
  }

  /** A client reads its standard input only where no flag gives it a script. */
  static Invocation invocationOf(Launch launch, @Nullable HiveVersion version) {
    Invocation invocation = Invocation.of(launch.client(), version, launch.args());
    Text input = launch.input();
    return input == null || invocation.mainScript() != null
        ? invocation
        : invocation.within(
            List.of(), List.of(), List.of(Script.text(input, Entry.STANDARD_INPUT)));
  }

  /** False for a client that is only started for somebody to type at. */
  boolean runsSomething() {
    return !invocation.scripts().isEmpty() || invocation.open();
  }
}
