package dev.hiveprep.syntax;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Recognises two statements that run together. */
final class MissingSemicolon {
  /** The first words of the next statement can pass for the last of this one. */
  private static final int MOST_WORDS_SWALLOWED = 3;

  private MissingSemicolon() {}

  static @Nullable Diagnostic find(FaultyStatement statement, Failure failure) {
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

  private static boolean startsStatement(FaultyStatement statement, Failure failure, int start) {
    if (statement.startsLine(start) && isClientCommand(statement, start)) {
      return true;
    }
    if (!Keywords.isKeyword(statement.type(start))) {
      return false;
    }
    Failure next = failure.language().failure(statement.terminals().replacing(0, start));
    if (next == null) {
      return true;
    }
    // The next statement may have a fault of its own, or run into a third.
    boolean isWhole = next.expects(Language.END) && next.position() > 1;
    boolean getsFar =
        !startsQuery(statement.type(start)) && start + next.position() > failure.position() + 2;
    return statement.startsLine(start) && (isWhole || getsFar);
  }

  /** Not a column of such a name, nor one more clause of an ALTER. */
  private static boolean isClientCommand(FaultyStatement statement, int start) {
    int next = statement.type(start + 1);
    boolean isResource =
        next == HiveQlParser.JAR || next == HiveQlParser.FILE || next == HiveQlParser.ARCHIVE;
    return switch (statement.shown(start).toUpperCase(Locale.ROOT)) {
      case "SET" ->
          next == HiveQlParser.NAME
              || statement.type(start + 2) == HiveQlParser.EQUAL
              || statement.type(0) != HiveQlParser.ALTER;
      case "ADD" -> isResource || next == HiveQlParser.FILES || next == HiveQlParser.NAME;
      case "SOURCE", "DFS" -> !statement.touchesPrevious(start + 1) && next != HiveQlParser.AS;
      case "RESET", "QUIT", "EXIT" -> next == Language.END;
      case "!" -> true;
      default -> false;
    };
  }

  private static boolean endsStatement(FaultyStatement statement, Failure failure, int end) {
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
