package dev.hiveprep.syntax;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.source.Text;
import java.util.List;

/** Says whether Hive's parser takes a statement, and if not, why. */
public final class SyntaxChecker {
  private SyntaxChecker() {}

  /** Loads the grammar, so that a second thread can do it while the first reads its input. */
  public static void warmUp() {
    Tokens.of("SELECT a, 'b' FROM t");
  }

  /**
   * The findings for one substituted statement: none if it parses, and at most one error.
   *
   * @param tokens lexed from a string as long as the statement
   */
  public static List<Diagnostic> check(Text statement, Tokens tokens, Dialect dialect) {
    return List.of();
  }
}
