package dev.hiveprep.job.run;
import dev.hiveprep.rule.all.AllRules;
import dev.hiveprep.semantic.catalog.Catalog;
import dev.hiveprep.syntax.parser.Grammar;
import dev.hiveprep.client.argument.Invocation;
import dev.hiveprep.rule.fact.LaunchInfo;
import java.util.List;
import dev.hiveprep.rule.RuleRunner;
import dev.hiveprep.semantic.catalog.Schema;
import dev.hiveprep.rule.fact.ScriptHeader;
import dev.hiveprep.client.session.Session;
import java.util.Set;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.client.Target;
import dev.hiveprep.source.Text;
import dev.hiveprep.variable.VariableScope;
import dev.hiveprep.client.argument.Invocation.Script;
import dev.hiveprep.client.session.Session.Mode;
import dev.hiveprep.client.Entry;

/** Checks a small script, so that a spare core can load what every check needs. */
public final class WarmUp {
  private static final String SCRIPT =
      """
      SET hivevar:day=1;
      CREATE TABLE t (a INT, b STRING) PARTITIONED BY (d STRING) STORED AS ORC;
      INSERT OVERWRITE TABLE t PARTITION (d = '${day}')
      SELECT count(t.a) + 1, CAST(u.b AS STRING) FROM t JOIN (SELECT * FROM t) u ON t.a = u.a
      WHERE t.d IN ('e') AND t.b IS NULL GROUP BY u.b ORDER BY 1;
      """;

  private WarmUp() {}

  public static void run() {
    // The grammar first: it takes longest, and the other thread will need it last.
    Grammar.current(true);
    Script script = Script.text(Text.of(SourceFile.inMemory("", SCRIPT)), Entry.FILE);
    Invocation invocation = new Invocation(null, List.of(), List.of(), null, List.of(script), ";", false, List.of());
    Session session = new Session(new Target(null, null), new Mode(true, true, true), new VariableScope(Set.of(), false), path -> null);
    LaunchInfo launch = new LaunchInfo(invocation, null, null, ScriptHeader.NONE, false, false, step -> true);
    RuleRunner rules = new RuleRunner(session, launch, new Catalog(Schema.EMPTY, null), AllRules.create());
    session.run(invocation, List.of(rules));
    rules.finish();
  }
}
