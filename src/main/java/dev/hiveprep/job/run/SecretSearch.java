package dev.hiveprep.job.run;

import dev.hiveprep.client.argument.Invocation;
import dev.hiveprep.client.session.Session;
import dev.hiveprep.client.session.Step;
import dev.hiveprep.client.session.Step.Assignment;
import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.source.SecretNames;
import dev.hiveprep.source.Secrets;
import dev.hiveprep.source.Text;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.HiveSettings;
import dev.hiveprep.variable.Namespace;
import dev.hiveprep.variable.Reference;
import dev.hiveprep.variable.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Notes the values that land in a secret's place during a session, whatever name they came under.
 */
final class SecretSearch implements Session.Listener {
  private final Secrets secrets;
  private final Invocation invocation;

  /** The values that have been given, and that no statement has shown the use of. */
  private final Map<Variable, Text> unused = new HashMap<>();

  private final List<Map.Entry<Variable, Text>> overridden = new ArrayList<>();
  private boolean wantsSecret;

  SecretSearch(Secrets secrets, Invocation invocation) {
    this.secrets = secrets;
    this.invocation = invocation;
    for (Definition definition : invocation.definitions()) {
      if (SecretNames.isSecret(definition.variable().name())) {
        addValuesReadBy(definition.value().string());
      }
      if (definition.origin() == Definition.Origin.FLAG
          || definition.variable().namespace() == Namespace.HIVEVAR) {
        give(definition.variable(), definition.value());
      }
    }
  }

  @Override
  public void step(Step step) {
    Assignment assignment = step.assignment();
    boolean secret = assignment != null && SecretNames.isSecret(assignment.variable().name());
    secrets.addIn(secret ? step.text().asSecret() : step.text());
    Text typed = step.command().text();
    wantsSecret |= typed.mayHoldAny("{") && SecretNames.occurIn(typed.string());
    if (assignment != null && assignment.hasValue()) {
      give(assignment.variable(), step.text());
    } else if (!unused.isEmpty()) {
      for (Text.Value value : step.text().values()) {
        unused.remove(Variable.readBy(value.expansion().name()));
      }
    }
  }

  private void give(Variable variable, Text value) {
    Text earlier = variable.name().startsWith("hive.") ? null : unused.put(variable, value);
    if (earlier != null) {
      overridden.add(Map.entry(variable, earlier));
    }
  }

  /**
   * A value that no statement got may be a secret: of a script that can't be read, or one that a
   * slip kept from its place.
   */
  void finish(boolean allWasRead) {
    if (allWasRead && !wantsSecret) {
      return;
    }
    for (Diagnostic fault : invocation.faults()) {
      secrets.addDoubtfulAround(fault.span());
    }
    overridden.addAll(unused.entrySet());
    for (Map.Entry<Variable, Text> given : overridden) {
      String name = given.getKey().name();
      if (!HiveSettings.belongsToCluster(name)) {
        secrets.addDoubtful(name, given.getValue());
      }
    }
  }

  /** A flag's value is not substituted until something reads it, which may be Hive itself. */
  private void addValuesReadBy(String value) {
    for (Reference r : Reference.in(value)) {
      for (Definition definition : invocation.definitions()) {
        if (definition.variable().name().equals(r.variable().name())) {
          secrets.addIn(definition.value().asSecret());
        }
      }
    }
  }
}
