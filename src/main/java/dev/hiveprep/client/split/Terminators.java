package dev.hiveprep.client.split;

import static dev.hiveprep.syntax.QuotesAndComments.endOfLine;

import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.HiveVersion;
import java.util.function.Consumer;

/** The ways in which clients tell a terminator from one inside quotes. */
enum Terminators {
  /** The Hive CLI before 2.2. */
  IGNORING_QUOTES,
  /** The Hive CLI 2.3 and 3.1, which count each kind of quote by itself. */
  COUNTING_QUOTES,
  /** Beeline before 4. */
  PAIRING_QUOTES,
  /** Beeline 4. */
  PAIRING_QUOTES_AND_COMMENTS,
  /** The Hive CLI 4. */
  PAIRING_BACKTICKS_TOO;

  private static final int BLOCK_COMMENT = 8;

  static Terminators ofCli(HiveVersion version) {
    return switch (version) {
      case LEGACY -> IGNORING_QUOTES;
      case V2_3, V3_1 -> COUNTING_QUOTES;
      case V4_0, V4_1, V4_2, NEWER -> PAIRING_BACKTICKS_TOO;
    };
  }

  /** Hands on the parts. A backslash before a terminator gives way to it and joins two parts. */
  void split(Text text, String terminator, Consumer<Text> next) {
    split(text, terminator, 0, next);
  }

  /** Goes on from the quotes that an earlier call has returned as still open. */
  int split(Text text, String terminator, int quotesOpenBefore, Consumer<Text> next) {
    String chars = text.string();
    Text.Builder joined = new Text.Builder();
    int start = 0;
    int openQuotes = quotesOpenBefore;
    boolean escaped = false;
    for (int i = 0; i < chars.length(); i++) {
      char c = chars.charAt(i);
      if (openQuotes == 0 && c == terminator.charAt(0) && chars.startsWith(terminator, i)) {
        int end = i + terminator.length();
        if (i > start && chars.charAt(i - 1) == '\\') {
          joined.append(text, start, i - 1).append(text, i, end);
        } else {
          next.accept(joined.append(text, start, i).build());
          joined = new Text.Builder();
        }
        start = end;
        i = end - 1;
      } else if (this == PAIRING_QUOTES_AND_COMMENTS
          && openQuotes == 0
          && chars.startsWith("--", i)) {
        i = endOfLine(chars, i) - 1;
      } else if (this == PAIRING_QUOTES_AND_COMMENTS
          && (openQuotes & ~BLOCK_COMMENT) == 0
          && chars.startsWith(openQuotes == 0 ? "/*" : "*/", i)) {
        openQuotes ^= BLOCK_COMMENT;
        i++;
      } else if (!escaped) {
        openQuotes = afterCharacter(openQuotes, c);
      }
      escaped = c == '\\' && !escaped;
    }
    boolean keepsEmptyTail = this == IGNORING_QUOTES || this == COUNTING_QUOTES;
    if ((start < chars.length() || keepsEmptyTail) && !chars.endsWith("\\")) {
      next.accept(joined.append(text.slice(start)).build());
    }
    return openQuotes;
  }

  /** Open quotes are a set of bits, one for each kind, and one for a block comment. */
  private int afterCharacter(int openQuotes, char c) {
    int quote =
        switch (c) {
          case '\'' -> 1;
          case '"' -> 2;
          case '`' -> this == PAIRING_BACKTICKS_TOO ? 4 : 0;
          default -> 0;
        };
    boolean counts = this == COUNTING_QUOTES || openQuotes == 0 || openQuotes == quote;
    return counts && this != IGNORING_QUOTES ? openQuotes ^ quote : openQuotes;
  }
}
