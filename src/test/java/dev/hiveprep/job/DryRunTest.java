package dev.hiveprep.job;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.hiveprep.HivePrep;
import dev.hiveprep.Sandbox;
import dev.hiveprep.report.LaunchReport;
import dev.hiveprep.report.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DryRunTest {
  @TempDir Path folder;
  private Sandbox sandbox;

  @BeforeEach
  void open() {
    sandbox = new Sandbox(folder);
  }

  private LaunchReport launch(Map<String, String> environment, String... command) {
    return new HivePrep(sandbox.options().processEnvironment(environment).build())
        .dryRun(List.of(command))
        .launches()
        .get(0);
  }

  private static List<String> steps(LaunchReport launch) {
    return launch.steps().stream().map(LaunchReport.Step::text).toList();
  }

  @Test
  void theCliReadsItsStartUpFilesAndSiteUnlessGivenOne() {
    sandbox
        .write("hive/bin/.hiverc", "SELECT 1;")
        .write("hive/conf/.hiverc", "SELECT 2;")
        .write("me/.hiverc", "SELECT 3;")
        .write("init.q", "SELECT 4;");
    sandbox.write(
        "hive/conf/hive-site.xml",
        "<configuration><property><name>team</name><value>ops</value></property></configuration>");
    Map<String, String> environment = Map.of("HIVE_HOME", "hive", "HOME", "me");
    assertEquals(
        List.of("SELECT 1", "SELECT 2", "SELECT 3", "SELECT 'ops me'"),
        steps(launch(environment, "hive", "-e", "SELECT '${hiveconf:team} ${env:HOME}'")));
    assertEquals(
        List.of("SELECT 4", "SELECT 5"),
        steps(launch(environment, "hive", "-i", "init.q", "-e", "SELECT 5")));
    assertEquals(
        List.of("SELECT '${env:HOME}'"),
        steps(launch(environment, "beeline", "-e", "SELECT '${env:HOME}'")));
  }

  @Test
  void aLaunchersArgumentsAreJudgedInsideItsSql() {
    sandbox
        .write("sql/job.q", "SELECT 1;")
        .write(
            "run.sh", "cd sql; hive -f job.q; hive -e \"ALTER TABLE t ADD PARTITION (dt='$1')\"");
    HivePrep hivePrep = new HivePrep(sandbox.options().build());
    assertEquals(List.of(), hivePrep.dryRun(List.of("./run.sh", "2024-03-05")).diagnostics());
    assertEquals(
        List.of("${1} is empty, and is a whole partition value"),
        hivePrep.dryRun(List.of("./run.sh")).diagnostics().stream()
            .map(finding -> finding.message())
            .toList());
  }

  @Test
  void listsWhatWouldBeWrittenOrDropped() {
    sandbox.write(
        "job.q",
        """
        CREATE EXTERNAL TABLE db.t (location STRING) PARTITIONED BY (dt STRING) LOCATION '${OUT}/t';
        FROM s INSERT OVERWRITE TABLE db.t PARTITION (dt='1') SELECT a INSERT INTO u SELECT a;
        INSERT OVERWRITE LOCAL DIRECTORY '/x' SELECT 1;
        ALTER TABLE u DROP IF EXISTS PARTITION (dt<'1');
        DROP TABLE IF EXISTS u;
        EXPLAIN INSERT INTO v SELECT 1;
        dfs -rm -r ${OUT}/tmp;
        """);
    assertEquals(
        List.of(
            "overwrites table db.t PARTITION (dt='1') at /o/t",
            "appends to table u",
            "overwrites /x",
            "drops PARTITION (dt<'1') of table u",
            "drops table u",
            "deletes /o/tmp"),
        launch(Map.of(), "hive", "-d", "OUT=/o", "-f", "job.q").effects().stream()
            .map(effect -> effect.action() + " " + effect.target())
            .toList());
  }

  @Test
  void listsWhatAShellCommandChanges() {
    for (String client : List.of("hive", "beeline")) {
      sandbox.write(
          "job.q",
          "!hadoop fs -rm -r /out;\n!echo done;\n!hdfs dfs -ls /;\n!rm -r /tmp/x;\n"
              .replace("!", client.equals("hive") ? "!" : "!sh ")
              .replace(";", client.equals("hive") ? ";" : ""));
      assertEquals(
          List.of("deletes /out", "may change whatever this command does"),
          launch(Map.of(), client, "-f", "job.q").effects().stream()
              .map(effect -> effect.action() + " " + effect.target())
              .toList());
    }
  }

  @Test
  void saysWhereItCannotTellWhatSparkChanges() {
    assertEquals(
        List.of("may change"),
        launch(Map.of(), "spark-sql", "-e", "CACHE TABLE t; INSERT OVERWRITE t SELECT 1")
            .effects()
            .stream()
            .map(LaunchReport.Effect::action)
            .toList());
  }

  @Test
  void aSecretStaysMaskedThroughOtherVariables() {
    sandbox.write(
        "job.q",
        "SET hivevar:copy=x${db_pwd};\nSET fs.s3a.secret.key=lit eral;\nSELECT '${copy}';");
    LaunchReport launch =
        launch(
            Map.of(),
            "beeline",
            "-n",
            "me",
            "-p",
            "one",
            "--hivevar",
            "db_pwd=two three",
            "-f",
            "job.q");
    assertEquals(
        List.of("-n", "me", "-p", "****", "--hivevar", "db_pwd=****", "-f", "job.q"),
        launch.args());
    assertEquals(
        List.of("hivevar:copy=x${db_pwd}", "fs.s3a.secret.key=****", "SELECT 'x****'"),
        steps(launch));
  }

  @Test
  void aLauncherThatIsReadOnlyInPartDoesNotPass() {
    sandbox.write("run.sh", "hive -e 'SELECT 1'\nif x; then hive -e \"open\n");
    assertEquals(
        List.of("error unchecked run.sh:3"),
        Sandbox.summary(new HivePrep(sandbox.options().build()).dryRun(Path.of("run.sh"))));
  }

  @Test
  void flagsBeforeTheCommandDoNotStandInForItsOwn() {
    sandbox.write("job.q", "SELECT '${DAY}';");
    Report report =
        new HivePrep(sandbox.options().hivevar("DAY", "1").build())
            .dryRun(List.of("hive", "--database", "aws", "-f", "job.q"));
    assertEquals(
        List.of("warning bad-argument <command line>:1", "error unresolved-variable job.q:1"),
        Sandbox.summary(report));
  }

  @Test
  void aScriptOnS3IsNeverGuessedAndNoConfigWaivesIt() {
    sandbox
        .write("old/job.q", "SELECT 1;")
        .write("run.sh", "hive -f s3://b/prod/job.q\n")
        .write(".hiveprep.yaml", "rules: {unchecked: off}");
    Report report = new HivePrep(sandbox.options().offline(true).build()).dryRun(Path.of("run.sh"));
    assertEquals(List.of("error unchecked run.sh:1"), Sandbox.summary(report));
  }

  @Test
  void theConfigsVersionDecidesHowFlagsAreRead() {
    sandbox.write(".hiveprep.yaml", "hive-version: '4.0'");
    assertEquals(List.of("SELECT \"a\""), steps(launch(Map.of(), "hive", "-e", "SELECT \"a\"")));
    HivePrep hiveprep = new HivePrep(sandbox.options().hivevar("x", "\"a\" || \"b\"").build());
    assertEquals("SELECT \"a\" || \"b\"", hiveprep.renderInline("SELECT ${x}").script());
  }

  @Test
  void executesNothing() {
    Path witness = folder.resolve("witness");
    sandbox.write("job.q", "!touch " + witness + ";\ndfs -touchz " + witness + ";");
    assertEquals(
        List.of("touch " + witness, "-touchz " + witness),
        steps(launch(Map.of(), "hive", "-f", "job.q")));
    assertFalse(Files.exists(witness));
  }
}
