package dev.hiveprep.job;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.fix.AtomicFile;
import dev.hiveprep.report.Counts;
import dev.hiveprep.report.FailOn;
import dev.hiveprep.report.Rendering;
import dev.hiveprep.report.Report;
import dev.hiveprep.source.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Renders many scripts into one folder, where each keeps its path below the folder that was named.
 */
public final class FolderRender {
  private final Path workingFolder;
  private final List<Path> paths;
  private final Path output;

  public FolderRender(Path workingFolder, List<Path> paths, Path output) {
    this.workingFolder = workingFolder;
    this.paths = paths;
    this.output = output;
  }

  /** Only a script that passes by its own config is written, and any other fails the report. */
  public Report render(
      List<Path> scripts, Function<Path, Rendering> renderer, BiConsumer<Rendering, Path> writer) {
    Set<Path> targets = new HashSet<>();
    List<Diagnostic> findings = new ArrayList<>();
    List<String> failures = new ArrayList<>();
    FailOn failOn = FailOn.ERROR;
    for (Path script : scripts) {
      Path target = targetOf(script);
      if (!targets.add(target)) {
        throw new InputException(target + ": would be written over another script, by " + script);
      }
      try {
        Rendering rendering = renderer.apply(script);
        Report report = rendering.report();
        findings.addAll(report.diagnostics());
        failures.addAll(report.failures());
        if (report.passed()) {
          AtomicFile.createFolderOf(target);
          writer.accept(rendering, target);
        } else if (report.failOn().compareTo(failOn) > 0) {
          failOn = report.failOn();
        }
      } catch (InputException e) {
        failures.add(e.getMessage());
      }
    }
    return new Report(List.of(), failures, List.of(), Counts.of(targets.size(), 0), failOn)
        .withFindings(findings);
  }

  private Path targetOf(Path script) {
    Path relative =
        Stream.concat(paths.stream(), Stream.of(workingFolder))
            .map(folder -> workingFolder.resolve(folder).normalize())
            .filter(folder -> script.startsWith(folder) && !script.equals(folder))
            .findFirst()
            .map(folder -> folder.relativize(script))
            .orElse(script.getFileName());
    return workingFolder.resolve(output).resolve(relative);
  }
}
