package dev.hiveprep.syntax;

/** Where HiveQL's strings, quoted names and comments end, as their author means them. */
public final class QuotesAndComments {
  private QuotesAndComments() {}

  public static boolean isQuote(char c) {
    return c == '\'' || c == '"' || c == '`';
  }

  /** The offset of the partner of the quote at this offset, or the text's length if it has none. */
  public static int closingQuote(String text, int opening) {
    char quote = text.charAt(opening);
    for (int at = opening + 1; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == quote) {
        return at;
      } else if (c == '\\' && quote != '`') {
        at++;
      }
    }
    return text.length();
  }

  public static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  /** The offset of the next line end, where a line comment stops, or the text's length. */
  public static int endOfLine(String text, int from) {
    int end = from;
    while (end < text.length() && !isLineEnd(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The offset after the block comment that starts here, or -1 if it never ends. */
  public static int blockCommentEnd(String text, int start) {
    int depth = 0;
    int at = start;
    while (at < text.length()) {
      int change = (text.startsWith("/*", at) ? 1 : 0) - (text.startsWith("*/", at) ? 1 : 0);
      at += change == 0 ? 1 : 2;
      depth += change;
      if (depth == 0) {
        return at;
      }
    }
    return -1;
  }
}
