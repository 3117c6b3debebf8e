package dev.hiveprep.rule.variable;

import dev.hiveprep.rule.RuleContext;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.CommandSyntax;
import dev.hiveprep.variable.AngleReferences;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.Namespace;
import dev.hiveprep.variable.Reference;
import dev.hiveprep.variable.Variable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that a launch passes, or that its scripts set or reference anywhere. */
final class KnownNames {
  private final RuleContext context;
  private final Map<String, Variable> inScripts = new HashMap<>();
  private int scriptsRead;

  KnownNames(RuleContext context) {
    this.context = context;
  }

  boolean hasValue(Variable variable) {
    return context.scope().get(variable) != null;
  }

  /** The variable of this name that has a value now, a hivevar before a setting. */
  private @Nullable Definition definitionOf(String name) {
    Definition hivevar = context.scope().get(Variable.hivevar(name));
    return hivevar != null ? hivevar : context.scope().get(Variable.hiveconf(name));
  }

  @Nullable Variable variableNamed(String name) {
    if (name.isEmpty()) {
      return null;
    }
    Definition definition = definitionOf(name);
    readScripts();
    return definition != null ? definition.variable() : inScripts.get(name);
  }

  private void readScripts() {
    List<Text> scripts = context.scripts();
    for (; scriptsRead < scripts.size(); scriptsRead++) {
      String text = AngleReferences.withBraces(scripts.get(scriptsRead)).string();
      for (Reference reference : Reference.in(text)) {
        if (reference.hasOrdinaryName()) {

          remember(reference.variable());
        }
      }
      for (CommandSyntax.Assignment set : CommandSyntax.assignmentsIn(text)) {
        if (set.leads()) {
          remember(Variable.setBy(set.name()));
        }
      }
    }
  }

  private void remember(Variable variable) {
    if (variable.namespace() == Namespace.HIVEVAR || !inScripts.containsKey(variable.name())) {
      inScripts.put(variable.name(), variable);
    }
  }
}
