package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.source.Expansion;
import dev.hiveprep.source.Text.Value;

/** Starts a finding about a value: at its reference, with a note where it was given. */
final class Values {
  private Values() {}

  static Diagnostic error(RuleId rule, Value value, String predicate) {
    Expansion expansion = value.expansion();
    String reference = "${" + expansion.name() + "}";
    return Diagnostic.error(rule, expansion.site(), reference + " " + predicate)
        .withNote(expansion.definedAt(), reference + " gets its value here");
  }
}
