package dev.hiveprep.rule.variable;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.rule.Rule;
import dev.hiveprep.rule.RuleContext;
import dev.hiveprep.rule.fact.StatementFacts;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.Substituted.Overflow;
import dev.hiveprep.variable.Substitution;

/** A reference that expands past the depth or size limit. */
public final class RecursiveVariable implements Rule {
  private boolean tooLarge;

  @Override
  public void check(StatementFacts statement, RuleContext context) {
    Overflow overflow = statement.step().substituted().overflow();
    if (overflow == null) {
      return;
    }
    // The size limit is one for the whole launch, so passing it is one fault.
    if (tooLarge && !overflow.tooDeep()) {
      return;
    }
    tooLarge |= !overflow.tooDeep();
    Definition definition = overflow.read().definition();
    String reference = definition.variable().reference();
    String message =
        overflow.tooDeep()
            ? "this is still expanding to "
                + reference
                + " at the depth limit of "
                + overflow.depthLimit()
            : "expanding "
                + reference
                + " passes the limit of "
                + (Substitution.MAX_GROWTH >> 20)
                + " MiB";
    context.report(
        Diagnostic.error(RuleId.RECURSIVE_VARIABLE, overflow.read().site(), message)
            .withEffect(overflow.tooDeep() ? "Hive gives up, and the statement fails" : null)
            .withHelp("make sure that no value leads back to its own variable")
            .withNote(definition.at(), reference + " gets its value here"));
  }
}
