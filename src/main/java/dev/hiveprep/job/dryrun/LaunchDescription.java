package dev.hiveprep.job.dryrun;

import dev.hiveprep.client.Launch;
import dev.hiveprep.client.argument.Invocation;
import dev.hiveprep.client.argument.Invocation.Script;
import dev.hiveprep.client.session.Session;
import dev.hiveprep.client.session.Step;
import dev.hiveprep.job.run.RunSetup;
import dev.hiveprep.report.LaunchReport;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.Definition.Origin;
import dev.hiveprep.variable.Namespace;
import dev.hiveprep.variable.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns an exact session into what a dry run shows. */
final class LaunchDescription implements Session.Listener {

  private final List<LaunchReport.Step> steps = new ArrayList<>();

  private final Set<String> unknownValues;

  /** It adds the label of each value that reaches Hive but can't be known beforehand. */
  LaunchDescription(Set<String> unknownValues) {
    this.unknownValues = unknownValues;
  }

  @Override
  public void step(Step step) {
    if (!step.kind().isExecuted() || step.substituted().overflow() != null) {
      return;
    }

    String chars = step.text().string();
    for (int at = chars.indexOf(Text.UNKNOWN); at >= 0; at = chars.indexOf(Text.UNKNOWN, at + 1)) {
      unknownValues.add(String.valueOf(step.text().labelAt(at)));
    }
    Span place = step.command().text().site();
    steps.add(new LaunchReport.Step(step.kind().id(), step.executed().display(), place));
  }

  LaunchReport of(Launch launch, RunSetup setup, List<LaunchReport.Effect> effects) {
    Invocation invocation = setup.invocation();
    Map<Variable, LaunchReport.Variable> variables = new LinkedHashMap<>();
    for (Definition definition : invocation.definitions()) {
      if (definition.origin() == Origin.FLAG
          || definition.variable().namespace() == Namespace.HIVEVAR) {
        variables.put(
            definition.variable(),
            new LaunchReport.Variable(
                definition.variable().qualifiedName(),
                definition.value().display(),
                definition.at()));
      }
    }
    Script main = invocation.mainScript();
    return new LaunchReport(
        launch.name(),
        main != null && main.isPath() ? main.text().display() : null,
        setup.target().clients().get(0),
        setup.target().newestVersion(),
        launch.args().stream().map(Text::display).toList(),
        List.copyOf(variables.values()),
        steps,
        effects);
  }
}
