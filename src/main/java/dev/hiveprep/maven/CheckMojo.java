package dev.hiveprep.maven;

import dev.hiveprep.HivePrep;
import dev.hiveprep.config.Options;
import dev.hiveprep.report.Report;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Checks the module's Hive scripts and their launchers, and fails the build on an error. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VALIDATE, threadSafe = true)
public final class CheckMojo extends HivePrepMojo {
  @Override
  Report run(HivePrep hiveprep, Options options, List<Path> paths) {
    Report report = hiveprep.check(paths);
    ResourceFiltering filtering = new ResourceFiltering(project, session);
    if (!filtering.isOn()) {
      return report;
    }
    List<Path> filtered = hiveprep.scripts(paths).stream().filter(filtering::appliesTo).toList();
    return report.withFindings(
        hiveprep.checkFiltered(filtered, filtering.names()).diagnostics().stream()
            .filter(finding -> !filtering.isEscaped(finding.span()))
            .toList());
  }
}
