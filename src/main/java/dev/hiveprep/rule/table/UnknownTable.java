package dev.hiveprep.rule.table;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.NearName;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.rule.Rule;
import dev.hiveprep.rule.RuleContext;
import dev.hiveprep.rule.fact.StatementFacts;
import dev.hiveprep.semantic.Analysis;
import dev.hiveprep.semantic.TableUse;
import dev.hiveprep.semantic.catalog.Table;
import dev.hiveprep.syntax.tree.CommonTable;
import java.util.List;

/** A table that is used after its DROP, or whose name is a slip of a known one. */
public final class UnknownTable implements Rule {
  private static final int SHORTEST = 6;
  private static final int LONGEST_PREFIX = 4;

  @Override
  public void check(StatementFacts statement, RuleContext context) {
    Analysis analysis = TableFindings.underHive(statement, context);
    if (analysis == null) {
      return;
    }
    for (TableUse use : analysis.tableUses()) {
      if (use.removedAt() != null) {
        context.report(
            TableFindings.error(
                    RuleId.UNKNOWN_TABLE,
                    statement,
                    use.node(),
                    analysis.shown(use.node()) + " no longer exists when this runs")
                .withHelp("create it again first, or drop it later")
                .withNote(use.removedAt(), "this takes it away"));
      } else if (use.table() == null
          && use.name().isTableKnown()
          && use.name().table().length() >= SHORTEST) {
        checkSlip(use, statement, analysis, context);
      }
    }
  }

  private static void checkSlip(
      TableUse use, StatementFacts statement, Analysis analysis, RuleContext context) {
    String typed = use.name().table();
    if (use.node().database() == null) {
      for (CommonTable common : analysis.unusedCommonTables()) {
        if (isSlip(typed, common.name().key())) {
          context.report(
              slip(use, statement, analysis, analysis.shown(common.name()))
                  .withNote(analysis.site(common.name()), "nothing reads this common table"));
          return;
        }
      }
    }
    for (Table near : use.near()) {
      if (isSlip(typed, near.name().table())) {
        context.report(
            slip(use, statement, analysis, near.name().table())
                .withNote(near.definedAt(), near.name() + " is defined here"));
        return;
      }
    }
  }

  private static Diagnostic slip(
      TableUse use, StatementFacts statement, Analysis analysis, String meant) {
    return TableFindings.error(
            RuleId.UNKNOWN_TABLE,
            statement,
            use.node(),
            "nothing in the project defines " + analysis.shown(use.node()))
        .withSeverity(Severity.WARNING)
        .withHelp("did you mean " + meant + "?");
  }

  /**
   * The tables of one family differ in a number, a layer's prefix or a short suffix, as
   * dwd_sales_di and dws_sales_df do.
   */
  private static boolean isSlip(String typed, String known) {
    if (NearName.within(1, List.of(known), typed) == null) {
      return false;
    }
    return !NearName.differOnlyInDigits(typed, known) && !core(typed).equals(core(known));
  }

  private static String core(String name) {
    int first = name.indexOf('_');
    int last = name.lastIndexOf('_');
    int start = first >= 0 && first <= LONGEST_PREFIX ? first : 0;
    return name.substring(start, last >= start && last >= name.length() - 3 ? last : name.length());
  }
}
