package dev.hiveprep.rule.variable;

import dev.hiveprep.client.session.Step.Assignment;
import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.rule.Rule;
import dev.hiveprep.rule.RuleContext;
import dev.hiveprep.rule.fact.StatementFacts;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.Text.Value;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.Substituted.Read;
import dev.hiveprep.variable.Variable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A flag whose value is never used, because a SET or another flag beats it. */
public final class OverriddenVariable implements Rule {
  private final Map<Variable, Definition> unread = new HashMap<>();

  /** The finding of each SET that beat a flag, by the variables that its value has reached. */
  private final Map<Variable, Diagnostic> reached = new HashMap<>();

  private final Map<Span, Diagnostic> findings = new HashMap<>();

  @Override
  public void start(RuleContext context) {
    for (Definition flag : context.invocation().flags()) {
      Definition earlier = unread.put(context.scope().keyOf(flag.variable()), flag);
      note(earlier, flag.value(), flag.at(), "flag");
    }
  }

  @Override
  public void check(StatementFacts statement, RuleContext context) {
    Assignment assignment = statement.step().assignment();
    Variable assigned =
        assignment == null || !assignment.hasValue()
            ? null
            : context.scope().keyOf(assignment.variable());
    for (Read read : statement.step().substituted().reads()) {
      Variable variable = context.scope().keyOf(read.definition().variable());
      unread.remove(variable);
      Diagnostic finding = reached.get(variable);
      if (finding != null && assigned != null) {
        reached.put(assigned, finding);
      }
    }
    if (!reached.isEmpty()) {
      for (Value value : statement.values()) {
        Diagnostic finding =
            reached.get(context.scope().keyOf(Variable.readBy(value.expansion().name())));
        if (finding != null && statement.around(value).steersData()) {
          findings.put(finding.span(), finding.errorInDryRun(true));
        }
      }
    }
    if (assignment != null && assigned != null) {
      Diagnostic finding =
          note(unread.remove(assigned), statement.text(), assignment.name().site(), "SET");
      if (finding != null) {
        reached.put(assigned, finding);
      }
    }
  }

  @Override
  public void finish(RuleContext context) {
    findings.values().forEach(context::report);
  }

  private @Nullable Diagnostic note(
      @Nullable Definition loser, Text value, Span winner, String what) {
    if (loser == null || (value.isKnown() && value.string().equals(loser.value().string()))) {
      return null;
    }
    Diagnostic finding =
        Diagnostic.warning(
                RuleId.OVERRIDDEN_VARIABLE,
                winner,
                "this "
                    + what
                    + " beats the value that is passed for "
                    + loser.variable().shortName())
            .withEffect("Hive uses this value, and says nothing of the other")
            .withHelp("remove one of the two")
            .withNote(loser.at(), "this value is never used");
    findings.put(winner, finding);
    return finding;
  }
}
