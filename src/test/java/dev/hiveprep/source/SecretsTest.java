package dev.hiveprep.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          SET fs.s3a.secret.key=a b; => SET fs.s3a.secret.key=***;
          hive -d DB_PASSWORD=a b -f job.q => hive -d DB_PASSWORD=*** -f job.q
          hive -d "api-token=a b" -d DAY=1 => hive -d "api-token=***" -d DAY=1
          TBLPROPERTIES ('jdbc.passwd' = 'abc', 'a' = 'b') => TBLPROPERTIES ('jdbc.passwd' = '***', 'a' = 'b')
          beeline -u jdbc:hive2://h/db;password=abc;ssl=true => beeline -u jdbc:hive2://h/db;password=***;ssl=true
          beeline -n me -p abc -f job.q => beeline -n me -p *** -f job.q
          LOCATION 's3n://id:a/c@bucket/x' => LOCATION 's3n://id:***@bucket/x'
          <param>AWS_ACCESS_KEY=abc</param> => <param>AWS_ACCESS_KEY=***</param>
          beeline -u 'jdbc:hive2://h/d;password=a<b c' => beeline -u 'jdbc:hive2://h/d;password=*****'
          SET db.pass=a\\;b; => SET db.pass=****;
          SET api_key abc; => SET api_key ***;
          beeline --password abc -f job.q => beeline --password *** -f job.q
          !mysql -uroot -pabc db; => !mysql -uroot -p*** db;
          SET bypass=true; => SET bypass=true;
          dfs -mkdir -p /data => dfs -mkdir -p /data
          WHERE a.token = b.token AND token = '${TOKEN}' => WHERE a.token = b.token AND token = '${TOKEN}'
          """)
  void masksSecretsAndNothingElse(String line, String masked) {
    assertEquals(masked, Secrets.mask(line));
  }

  @Test
  void masksWholeWordsOfACommand() {
    assertEquals(
        List.of(
            "-p",
            "***",
            "-d",
            "token=****",
            "-d",
            "secret",
            "=",
            "***",
            "-f",
            "tokens/a.q",
            "-d",
            "DAY=1"),
        Secrets.maskWords(
            List.of(
                "-p",
                "a b",
                "-d",
                "token=a -b",
                "-d",
                "secret",
                "=",
                "abc",
                "-f",
                "tokens/a.q",
                "-d",
                "DAY=1"),
            true));
  }
}
