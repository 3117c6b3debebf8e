package dev.hiveprep.rule.table;

import dev.hiveprep.rule.Rule;
import dev.hiveprep.rule.RuleContext;
import dev.hiveprep.rule.fact.StatementFacts;
import dev.hiveprep.semantic.Analysis;
import dev.hiveprep.semantic.Insertion;

/** A rule about each INSERT into a table whose columns to fill can be counted. */
public interface InsertionRule extends Rule {
  void check(Insertion insertion, Analysis analysis, StatementFacts statement, RuleContext context);

  @Override
  default void check(StatementFacts statement, RuleContext context) {
    Analysis analysis = statement.analysis();
    if (analysis == null) {
      return;
    }
    for (Insertion insertion : analysis.insertions()) {
      if (insertion.filled().isCounted()) {
        check(insertion, analysis, statement, context);
      }
    }
  }
}
