package dev.hiveprep.syntax.parser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.hiveprep.syntax.Damage;
import dev.hiveprep.syntax.Dialect.Quoting;
import dev.hiveprep.syntax.HiveQlParser;
import dev.hiveprep.syntax.HiveVersion;
import dev.hiveprep.syntax.Tokens;
import dev.hiveprep.syntax.Verdict;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.antlr.v4.runtime.atn.DecisionState;
import org.antlr.v4.runtime.atn.LL1Analyzer;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.junit.jupiter.api.Test;

/** Holds the grammar to the shape that makes it fast. */
class GrammarTest {
  /** A rule that joins this list looks ahead at run time, so factor it if it is a common one. */
  private static final String NOT_LL1 =
      """
      alterTable argument atom callRest check columns command comparison constant create
      defaultValue drop enforcement explain firstSource from groupBy groupingSet inTest insert
      insertion intervalUnit keys merge nameOrCall names parenthesized partitionedBy predicate
      replication rowFormat scriptColumns select selectItem setOperationSource skew snapshotChange
      sortBy source table tableFunction term test trimCall wholeTableChange
      """;

  @Test
  void decisionsAreLl1ButInTheNamedRules() {
    Set<String> rules = new TreeSet<>();
    for (DecisionState decision : HiveQlParser._ATN.decisionToState) {
      IntervalSet taken = new IntervalSet();
      for (IntervalSet first : new LL1Analyzer(HiveQlParser._ATN).getDecisionLookahead(decision)) {
        if (first == null || !taken.and(first).isNil()) {
          rules.add(HiveQlParser.ruleNames[decision.ruleIndex]);
        }
        taken.addAll(first);
      }
    }
    assertEquals(List.of(), difference(Set.of(NOT_LL1.strip().split("\\s+")), rules));
  }

  @Test
  void everydayStatementsNeedOnlyTheQuickParser() {
    Grammar grammar = Grammar.of(HiveVersion.V3_1, true);
    List<String> statements =
        Verdict.all().stream()
            .filter(
                v -> v.isAcceptedBy(HiveVersion.V3_1) && Character.isUpperCase(v.sql().charAt(0)))
            .map(Verdict::sql)
            .toList();
    assertEquals(
        List.of(),
        statements.stream()
            .filter(sql -> QuickParser.reach(terminals(sql), grammar) != QuickParser.ACCEPTED)
            .toList());
  }

  @Test
  void theQuickParserNeverGetsFurtherThanTheThoroughOne() {
    Random random = new Random(3);
    Grammar grammar = Grammar.of(HiveVersion.V4_0, true);
    List<String> valid = Verdict.valid();
    for (int i = 0; i < 5_000; i++) {
      String sql =
          Damage.to(valid.get(i % valid.size()), valid.get(random.nextInt(valid.size())), random);
      int reach = QuickParser.reach(terminals(sql), grammar);
      ParseFailure failure = ThoroughParser.failure(terminals(sql), grammar, 0);
      assertFalse(
          failure != null && (reach == QuickParser.ACCEPTED || reach > failure.position()), sql);
    }
  }

  private static List<String> difference(Set<String> one, Set<String> other) {
    return Stream.concat(one.stream(), other.stream())
        .filter(name -> one.contains(name) != other.contains(name))
        .toList();
  }

  private static Terminals terminals(String sql) {
    return Terminals.of(Tokens.of(sql), Quoting.COLUMN);
  }
}
