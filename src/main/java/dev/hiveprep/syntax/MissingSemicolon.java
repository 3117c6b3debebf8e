package dev.hiveprep.syntax;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises two statements that run together. */
final class MissingSemicolon {
  /** The first words of the next statement can pass for the last of this one. */
  private static final int MOST_WORDS_SWALLOWED = 3;

  private static final Set<String> CLIENT_COMMANDS =
      Set.of("SET", "RESET", "ADD", "DFS", "SOURCE", "QUIT", "EXIT", "!");

  private MissingSemicolon() {}

  static @Nullable Diagnostic find(Statement statement, Failure failure) {
    int last = Math.min(failure.position(), statement.terminals().size() - 1);
    int first = Math.max(failure.position() - MOST_WORDS_SWALLOWED, 1);
    for (int start = last; failure.openParenthesis() < 0 && start >= first; start--) {
      if (startsStatement(statement, failure, start) && endsStatement(statement, failure, start)) {
        // A query could also be the rest of this statement, after a lost UNION ALL.
        boolean sure = statement.startsLine(start) && !startsQuery(statement.type(start));
        return statement
            .error(RuleId.MISSING_SEMICOLON, start - 1, "missing ';' at the end of this statement")
            .withEffect("Hive reads the two statements as one, and stops with a ParseException")
            .withNote(statement.site(start), "the next statement starts here")
            .withFix(statement.appending(start - 1, ";", sure));
      }
    }
    return null;
  }

  private static boolean startsStatement(Statement statement, Failure failure, int start) {
    boolean startsLine = statement.startsLine(start);
    if (startsLine && CLIENT_COMMANDS.contains(statement.shown(start).toUpperCase(Locale.ROOT))) {
      return true;
    }
    if (!Keywords.isKeyword(statement.type(start))) {
      return false;
    }
    Failure next = failure.language().failure(statement.terminals().replacing(0, start));
    return next == null
        || (startsLine
            && !startsQuery(statement.type(start))
            && start + next.position() > failure.position() + 2)
        || (startsLine && next.expects(Language.END) && next.position() > 1);
  }

  private static boolean endsStatement(Statement statement, Failure failure, int end) {
    Terminals terminals = statement.terminals();
    return !KnownSlips.lacksAs(statement, failure)
        && failure.language().failure(terminals.replacing(end, terminals.size())) == null;
  }

  private static boolean startsQuery(int type) {
    return type == HiveQlParser.SELECT
        || type == HiveQlParser.FROM
        || type == HiveQlParser.WITH
        || type == HiveQlParser.VALUES;
  }
}
