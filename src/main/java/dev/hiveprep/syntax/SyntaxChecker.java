package dev.hiveprep.syntax;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.source.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says whether Hive's parser takes a statement, and if not, why. */
public final class SyntaxChecker {
  /** The likeliest first. */
  private static final List<HiveVersion> CURRENT_VERSIONS =
      List.of(HiveVersion.V3_1, HiveVersion.V4_0, HiveVersion.V2_3);

  private SyntaxChecker() {}

  /** Loads the grammar, so that a second thread can do it while the first reads its input. */
  public static void warmUp() {
    Tokens tokens = Tokens.of("INSERT INTO t SELECT f(a.b), 1 FROM t a WHERE c = 'd'");
    QuickParser.accepts(Terminals.of(tokens, Dialect.Quoting.COLUMN), Language.of(HiveVersion.V3_1, true));
  }

  /**
   * The findings for one substituted statement: none if it parses, and at most one error.
   *
   * @param tokens lexed from a string as long as the statement
   */
  public static List<Diagnostic> check(Text statement, Tokens tokens, Dialect dialect) {
    Terminals terminals = Terminals.of(tokens, dialect.quoting());
    HiveVersion known = dialect.version();
    Failure failure = furthestFailure(terminals, known == null ? CURRENT_VERSIONS : List.of(known), dialect);
    if (failure == null) {
      return List.of();
    }
    Statement faulty = new Statement(statement, tokens, terminals);
    if (known == null) {
      Failure onLegacy = Language.of(HiveVersion.LEGACY, false).failure(terminals);
      if (onLegacy == null) {
        return LegacySyntax.warnings(faulty, failure);
      }
      // An old script's fault lies beyond its first use of a word that was reserved later.
      if (onLegacy.isWellBeyond(failure)) {
        failure = onLegacy;
      }
    }
    return List.of(Diagnosis.of(faulty, failure, known != null));
  }

  /** Null if any of the versions parses the statement. */
  private static @Nullable Failure furthestFailure(Terminals terminals, List<HiveVersion> versions, Dialect dialect) {
    for (HiveVersion version : versions) {
      if (QuickParser.accepts(terminals, Language.of(version, dialect.laterWordsReserved()))) {
        return null;
      }
    }
    Failure furthest = null;
    for (HiveVersion version : versions) {
      Failure failure = ThoroughParser.failure(terminals, Language.of(version, dialect.laterWordsReserved()));
      if (failure == null) {
        return null;
      }
      if (furthest == null || failure.position() > furthest.position()) {
        furthest = failure;
      }
    }
    return furthest;
  }
}
