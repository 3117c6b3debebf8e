package dev.hiveprep.launcher.shell;

import dev.hiveprep.source.Text;

/** Shell patterns, as far as {@code *} and {@code ?} go. */
final class Glob {
  private static final int MAX_LENGTH = 300;

  private Glob() {}

  static Truth matches(Text pattern, Text text) {
    if (pattern.string().equals("*")) {
      return Truth.TRUE;
    }
    return canMatch(pattern, text)
        ? Truth.of(matches(pattern.string(), text.string()))
        : Truth.UNKNOWN;
  }

  static boolean canMatch(Text pattern, Text text) {
    String chars = pattern.string();
    return pattern.isKnown()
        && text.isKnown()
        && text.length() + pattern.length() <= MAX_LENGTH
        && !chars.contains("[")
        && !chars.contains("(");
  }

  /** What {@code #}, {@code ##}, {@code %} or {@code %%} leaves of the text. */
  static Text trimmed(Text text, String operator, String pattern) {
    int length = text.length();
    boolean front = operator.startsWith("#");
    for (int i = 0; i <= length; i++) {
      int cut = operator.length() == 1 ? i : length - i;
      String removed =
          front ? text.string().substring(0, cut) : text.string().substring(length - cut);
      if (matches(pattern, removed)) {
        return front ? text.slice(cut) : text.slice(0, length - cut);
      }
    }
    return text;
  }

  private static boolean matches(String pattern, String text) {
    int p = 0;
    int star = -1;
    int resume = 0;
    for (int t = 0; t < text.length(); ) {
      if (pattern.startsWith("*", p)) {
        star = ++p;
        resume = t;
      } else if (pattern.startsWith("?", p) || pattern.regionMatches(p, text, t, 1)) {
        p++;
        t++;
      } else if (star >= 0) {
        p = star;
        t = ++resume;
      } else {
        return false;
      }
    }
    return pattern.substring(p).replace("*", "").isEmpty();
  }
}
