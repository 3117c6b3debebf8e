package dev.hiveprep.syntax;

import static dev.hiveprep.syntax.Checks.check;
import static dev.hiveprep.syntax.Checks.messages;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Severity;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LimitsTest {
  @Test
  void longStatementsPass() {
    assertEquals(List.of(), check("SELECT CASE " + "WHEN a = 1 THEN 2 ".repeat(5_000) + "END"));
    assertEquals(List.of(), check("SELECT 1" + " UNION ALL SELECT a FROM t".repeat(5_000)));
    assertEquals(List.of(), check("SELECT a IN (" + "1, ".repeat(100_000) + "1)"));
  }

  @Test
  void aFaultFarIntoAStatementIsFoundWhereItIs() {
    String start = "SELECT f(a) FROM (SELECT a IN (" + "(1), ".repeat(20_000);
    assertEquals(start.length(), check(start + ", 1) b) c").get(0).span().start());
  }

  @Test
  void deepNestingNeedsNoStack() {
    assertEquals(List.of(), check("SELECT " + "(".repeat(4_000) + "1" + ")".repeat(4_000)));
    assertEquals(
        List.of("this statement is nested too deeply to check"),
        messages("SELECT " + "(".repeat(100_000), Dialect.of(null)));
  }

  @Test
  void damagedStatementsGetAtMostOneErrorInsideTheirText() {
    Random random = new Random(2);
    List<Verdict> verdicts = Verdict.all();
    for (int i = 0; i < 3_000; i++) {
      String other = verdicts.get(random.nextInt(verdicts.size())).sql() + " §";
      String sql = Damage.to(verdicts.get(i % verdicts.size()).sql(), other, random);
      HiveVersion version = i % 5 == 4 ? null : HiveVersion.values()[i % 5];
      List<Diagnostic> findings = check(sql, Dialect.of(version));
      assertTrue(findings.stream().filter(f -> f.severity() == Severity.ERROR).count() <= 1, sql);
      assertTrue(findings.stream().allMatch(f -> f.span().end() <= sql.length()), sql);
    }
  }
}
