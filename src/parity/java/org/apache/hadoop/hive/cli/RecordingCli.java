package org.apache.hadoop.hive.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.VariableSubstitution;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.parse.ParseException;
import org.apache.hadoop.hive.ql.parse.ParseUtils;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.SetProcessor;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Hive's own CLI, stopped where it would compile a statement. It reads the flags, splits, runs SET
 * and SOURCE, substitutes and parses, with no cluster, metastore or port behind it. It lives in
 * Hive's package because the method that it overrides is visible only there.
 */
public final class RecordingCli extends CliDriver {
  private static final HiveConf DEFAULTS = new HiveConf();

  static {
    DEFAULTS.set("_hive.hdfs.session.path", "/never-used");
    DEFAULTS.set("_hive.local.session.path", "/never-used");
  }

  private final List<String> statements;

  private RecordingCli(List<String> statements) {
    this.statements = statements;
  }

  /**
   * As {@code hive FLAGS -f script}, for flags that define variables.
   *
   * @param statements gets each as the parser does, up to and with the first that fails
   * @return the exit status
   */
  public static int run(List<String> flags, Path script, List<String> statements)
      throws IOException {
    OptionsProcessor options = new OptionsProcessor();
    options.process_stage1(flags.toArray(String[]::new));
    CliSessionState session = new CliSessionState(new HiveConf(DEFAULTS));
    session.out = new PrintStream(OutputStream.nullOutputStream());
    session.err = session.out;
    SessionState.setCurrentSessionState(session);
    try {
      RecordingCli cli = new RecordingCli(statements);
      cli.setHiveVariables(options.getHiveVariables());
      return cli.processFile(script.toString());
    } finally {
      SessionState.detachSession();
    }
  }

  @Override
  int processLocalCmd(String command, CommandProcessor processor, CliSessionState session) {
    if (processor == null || processor instanceof SetProcessor) {
      return super.processLocalCmd(command, processor, session);
    }
    if (!(processor instanceof IDriver)) {
      throw new IllegalArgumentException("neither SQL nor SET: " + command);
    }
    HiveConf conf = session.getConf();
    String sql;
    try {
      sql = new VariableSubstitution(session::getHiveVariables).substitute(conf, command);
    } catch (IllegalStateException tooDeep) {
      return 1;
    }
    statements.add(sql.trim());
    // With a session, a Context asks it for scratch folders, which only a started one has.
    SessionState.detachSession();
    try {
      ParseUtils.parse(sql, new Context(conf));
      return 0;
    } catch (ParseException | RuntimeException e) {
      // Some of Hive's grammar rules fail with an unchecked exception.
      return 1;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      SessionState.setCurrentSessionState(session);
    }
  }
}
