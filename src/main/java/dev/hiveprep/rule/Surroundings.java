package dev.hiveprep.rule;

import dev.hiveprep.syntax.Tokens;
import dev.hiveprep.syntax.Tokens.Kind;
import java.util.Locale;

/** What the tokens around one offset of a statement say about it. */
final class Surroundings {
  private static final int FARTHEST_LOOK_BACK = 64;
  private static final String[] COMPARISONS = {
    "=", "==", "!=", "<>", "<", "<=", ">", ">=", "BETWEEN"
  };

  private final Tokens tokens;
  private final int offset;
  private final int index;
  private final boolean sql;

  Surroundings(Tokens tokens, int offset, boolean sql) {
    this.tokens = tokens;
    this.offset = offset;
    this.index = tokens.indexAt(offset);
    this.sql = sql;
  }

  /** A command's arguments are neither code, strings nor comments. */
  boolean isCode() {
    return sql && !isComment() && !isString() && !is(Kind.QUOTED_NAME) && !is(Kind.UNCLOSED);
  }

  boolean isComment() {
    return sql && index >= 0 && tokens.isComment(index);
  }

  boolean isString() {
    return is(Kind.STRING) && offset > tokens.start(index);
  }

  /** The offset after a string's opening quote. */
  int contentStart() {
    return tokens.start(index) + 1;
  }

  /** The offset of a string's closing quote. */
  int contentEnd() {
    return tokens.end(index) - 1;
  }

  boolean isWholeString(int start, int end) {
    return isString() && start == contentStart() && end == contentEnd();
  }

  boolean follows(String... words) {
    return isAny(index - 1, words);
  }

  boolean precedes(String word) {
    return tokens.is(index + 1, word);
  }

  boolean isQuotedName() {
    return is(Kind.QUOTED_NAME);
  }

  boolean isLocation() {
    return isString()
        && (follows("LOCATION", "INPATH", "DIRECTORY")
            || (follows("TO", "FROM") && isAny(0, "EXPORT", "IMPORT")));
  }

  boolean isCompared() {
    return follows(COMPARISONS)
        || (follows("AND") && isAny(index - 3, "BETWEEN"))
        || enclosingCall().equals("in");
  }

  boolean isPartitionValue() {
    return follows(COMPARISONS) && enclosingCall().equals("partition");
  }

  /** The word, in lower case, before the nearest parenthesis that is open here. */
  String enclosingCall() {
    int depth = 0;
    for (int i = index - 1; i > 0 && i > index - FARTHEST_LOOK_BACK; i--) {
      depth += tokens.is(i, ")") ? 1 : tokens.is(i, "(") ? -1 : 0;
      if (depth < 0) {
        return tokens.kind(i - 1) == Kind.WORD ? tokens.text(i - 1).toLowerCase(Locale.ROOT) : "";
      }
    }
    return "";
  }

  private boolean is(Kind kind) {
    return sql && index >= 0 && tokens.kind(index) == kind;
  }

  private boolean isAny(int at, String... words) {
    for (String word : words) {
      if (tokens.is(at, word)) {
        return true;
      }
    }
    return false;
  }
}
