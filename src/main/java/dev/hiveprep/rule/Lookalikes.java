package dev.hiveprep.rule;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The characters that word processors, web pages and input methods put in place of ASCII. */
final class Lookalikes {
  private static final char FULL_WIDTH_FIRST = '\uFF01';
  private static final char FULL_WIDTH_LAST = '\uFF5E';

  private Lookalikes() {}

  /** What was meant, which is nothing for an invisible character; null if it is no lookalike. */
  static @Nullable String asciiFor(char c) {
    if (c < 0x80) {
      return null;
    }
    if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST) {
      return String.valueOf((char) (c - FULL_WIDTH_FIRST + '!'));
    }
    return switch (c) {
      case '≥', '≧', '⩾' -> ">=";
      case '≤', '≦', '⩽' -> "<=";
      case '≠' -> "<>";
      case '‘', '’', '‚', '′', '´' -> "'";
      case '“', '”', '„', '″' -> "\"";
      case '–', '—', '−', '‐', '‑' -> "-";
      case '×', '∗' -> "*";
      case '÷' -> "/";
      case '、' -> ",";
      case '。' -> ".";
      case '【' -> "[";
      case '】' -> "]";
      default ->
          Character.isSpaceChar(c) ? " " : Character.getType(c) == Character.FORMAT ? "" : null;
    };
  }

  /** A visible character in quotes, and an invisible one by its name. */
  static String describe(char c) {
    String ascii = asciiFor(c);
    if (ascii != null && !ascii.isBlank()) {
      return "'" + c + "'";
    }
    String name =
        switch (c) {
          case '\uFEFF' -> "a byte-order mark";
          case '\u00A0' -> "a no-break space";
          case '\u3000' -> "a full-width space";
          default -> "an invisible character";
        };
    return name
        + " (U+"
        + Integer.toHexString(0x10000 | c).substring(1).toUpperCase(Locale.ROOT)
        + ")";
  }
}
