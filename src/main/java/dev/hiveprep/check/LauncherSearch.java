package dev.hiveprep.check;

import dev.hiveprep.client.Launch;
import dev.hiveprep.launcher.Launchers;
import dev.hiveprep.launcher.Reading;
import dev.hiveprep.project.Project;
import dev.hiveprep.project.Role;
import dev.hiveprep.project.Selection;
import dev.hiveprep.rule.Directives;
import dev.hiveprep.source.InputException;
import dev.hiveprep.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads the launchers of a project, since any of them may run a selected script. */
final class LauncherSearch {
  /** A larger file that nobody has named is data. */
  private static final int LARGEST_FOUND_LAUNCHER = 4 << 20;

  /** One launcher: what it starts, and what is wrong with it itself. */
  record Launcher(Path path, List<FoundLaunch> launches, Outcome own) {}

  private LauncherSearch() {}

  static List<Launcher> find(Project project, Selection selection) {
    Set<Path> candidates = new TreeSet<>(selection.files(Role.MAYBE_LAUNCHER));
    for (Path file : project.inventory().files(Role.MAYBE_LAUNCHER)) {
      if (!project.isExcluded(file)) {
        candidates.add(file);
      }
    }
    if (candidates.isEmpty()) {
      return List.of();
    }
    Launchers readers = new Launchers(project.reader(), project.config().wrappers());
    return Workers.map(
        List.copyOf(candidates), path -> read(project, readers, path, selection.isNamed(path)));
  }

  private static Launcher read(Project project, Launchers readers, Path path, boolean named) {
    List<FoundLaunch> launches = new ArrayList<>();
    Outcome own =
        Outcome.guarded(
            project.reader().nameOf(path),
            () -> {
              SourceFile file = named ? project.reader().read(path) : ifText(project, path);
              Reading reading = file == null ? Reading.EMPTY : readers.read(file);
              for (Launch launch : reading.launches()) {
                launches.add(FoundLaunch.of(launch, project));
              }
              List<Directives> comments =
                  file == null || reading.isEmpty()
                      ? List.of()
                      : Directives.ofLauncher(file).ifAny();
              return new Outcome(reading.diagnostics(), List.of(), Set.of(), comments, true);
            });
    return new Launcher(path, launches, own);
  }

  private static @Nullable SourceFile ifText(Project project, Path path) {
    try {
      return path.toFile().length() > LARGEST_FOUND_LAUNCHER ? null : project.reader().read(path);
    } catch (InputException noLauncher) {
      return null;
    }
  }
}
