package dev.hiveprep.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.hiveprep.HivePrep;
import dev.hiveprep.cli.Project.Result;
import dev.hiveprep.config.Options;
import dev.hiveprep.report.Report;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretMaskingTest extends CommandLineCase {
  private static final List<String> FORMATS =
      List.of("text", "json", "sarif", "github", "checkstyle");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hunter2",
        "zq",
        "zq'zq",
        "zq-0123456789-0123456789-0123456789-0123456789-0123456789-0123456789"
      })
  void aValueThatLandsInASecretSettingIsMaskedEverywhere(String secret) throws IOException {
    project
        .with("a.q", "SET fs.s3a.secret.key=${SK};\nSELECT '${SK}', '{SK}';\nSELECT 1 x ${SK};\n")
        .with("run.sh", "#!/bin/sh\nK=\"" + secret + "\"; hive -d \"SK=$K\" -d UNUSED=1 -f a.q\n");
    for (String format : FORMATS) {
      String options = " -v --format " + format;
      assertHidden(secret, project.run("check" + options));
      assertHidden(secret, project.run("dry-run" + options + " run.sh"));
      assertHidden(secret, project.run("dry-run" + options + " -- hive -f a.q -d", "SK=" + secret));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hunter2", "zq"})
  void aDiffMasksAValueThatOnlyItsUseGivesAway(String secret) throws IOException {
    project.with(
        "a.q", "SET hivevar:SK=" + secret + "; SELECT \u2018x\u2019;\nSET db.password=${SK};\n");
    assertHidden(secret, project.run("fix --unsafe --diff"));
    assertHidden(secret, project.run("fix --unsafe --diff --format json"));
    assertHas(project.run("fix --unsafe --diff --show-secrets").out(), secret);
  }

  @Test
  void aMessageDoesNotQuoteASecretThatIsWrittenOut() throws IOException {
    project.with(
        "a.q", "CREATE TABLE t (a INT) TBLPROPERTIES (password=zqzq);\nSET a.secret=${zqzq;\n");
    assertHidden("zq", project.run("check -v"));
  }

  @Test
  void aValueStaysSecretUnderAnotherNameAndInPieces() throws IOException {
    project
        .with("a.q", "SELECT 1 x ${X};")
        .with("job.env", "DB_PASSWORD='zq zq'\n")
        .with("run.sh", "#!/bin/bash\nsource ./job.env\nhive -d \"X=$DB_PASSWORD\" -f a.q\n");
    assertHidden("zq", project.run("check"));
    assertHidden("zq", project.run("dry-run run.sh"));
  }

  @Test
  void theApiGivesNoSecretInAMessageOrASpan() throws IOException {
    project.with(
        "a.q", "SET a.password=${P}; SOURCE ${P}.q; SELECT 1 x ${P}; SET b.token=hunter2;");
    Options options = Options.builder().workingFolder(root).build();
    Report report = new HivePrep(options).dryRun(List.of("hive", "-d", "P=hunter2", "-f", "a.q"));
    assertFalse(report.passed());
    assertLacks(report.toString(), "hunter2");
    report
        .diagnostics()
        .forEach(finding -> assertLacks(finding.span().file().content(), "hunter2"));
  }

  @Test
  void aFieldsTypeIsNoSecretToHideElsewhere() throws IOException {
    project.with(
        "a.q",
        "CREATE TABLE t (s STRUCT<\n  token: string,\n  b: int>);\nCREATE TABLE u (a string,, b int);");
    assertHas(project.run("check").out(), "(a string,, b int)");
  }

  @Test
  void aCommonWordAsAPasswordHidesNothingElse() throws IOException {
    project.with("a.q", "INSERT OVERWRITE DIRECTORY '/user/hive/out' SELECT 1;");
    String out =
        project
            .run("dry-run --format json -- beeline -u jdbc:hive2://h -n etl -p hive -f a.q")
            .out();
    assertHas(out, "/user/hive/out");
    assertHas(out, "\"****\"");
  }

  private static void assertHidden(String secret, Result result) {
    assertEquals(1, result.status(), result.toString());
    assertLacks(result.toString(), secret.substring(0, Math.min(secret.length(), 4)).split("'")[0]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-f gone.q", "-f sources.q", "-i gone.q -e 'SELECT 1,'", "-e \"$1\"", "-f"})
  void aValueForAScriptThatCannotBeReadIsMasked(String script) throws IOException {
    project
        .with("sources.q", "SET hivevar:Q=zqzq; SOURCE gone.q;")
        .with("run.sh", "K=zq-key; hive -d P=zq1 --hiveconf my.k=$K " + script + "\n");
    for (String format : FORMATS) {
      assertLacks(project.run("check -v --format " + format).toString(), "zq");
      assertHidden("zq", project.run("dry-run -v run.sh --format " + format));
    }
    assertHas(project.run("dry-run run.sh --show-secrets").out(), "zq1");
  }

  @Test
  void whatIsPlainlyNoSecretIsShownThoughAScriptCannotBeRead() throws IOException {
    project.with("a.q", "USE ${DB}; SOURCE gone.q; SELECT 1 FROM orders;");
    String out =
        project
            .run(
                "dry-run -- hive -d DB=shop -d DAY=2024-03-05 -d OUT=s3://b/out -d N=12 -d T=orders"
                    + " --hiveconf tez.queue.name=etl -f a.q")
            .out();
    for (String shown :
        List.of(
            "= shop", "= 2024-03-05", "= s3://b/out", "= 12", "= etl", "FROM orders", "= ****")) {
      assertHas(out, shown);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "beeline -d P=zqzq -f a.q",
        "hive -d P = zqzq -f a.q",
        "hive -f a.q P=zqzq",
        "hive --hiveconf P=zqzq -f a.q",
        "hive -d p=zqzq -f a.q",
        "hive -d P=zqzq -d P=other -f a.q -f a.q",
        "beeline -u jdbc:hive2://h/;mode=hplsql --hivevar P=zqzq -f a.q",
        "aws emr add-steps --cluster-id j --steps Type=Hive,Args=[-f,a.q,-d,P=zqzq"
      })
  void aSecretThatASlipKeepsFromItsPlaceIsMasked(String command) throws IOException {
    project.with("a.q", "SET db.password=${P};");
    assertHas(project.run("dry-run --offline -v --show-secrets -- " + command).out(), "zqzq");
    for (String format : FORMATS) {
      assertLacks(
          project.run("dry-run --offline -v --format " + format + " -- " + command).toString(),
          "zq");
    }
  }
}
