package dev.hiveprep.syntax.tree;

import dev.hiveprep.source.Text;
import java.util.Locale;

/** An identifier. Its text is as typed, without backticks, and may hold unknown values. */
public record Name(int start, int end, String text, boolean quoted) implements Node {
  /** As Hive compares names. */
  public String key() {
    return text.toLowerCase(Locale.ROOT);
  }

  public boolean isKnown() {
    return text.indexOf(Text.UNKNOWN) < 0;
  }

  /** True for letters, digits and underscores alone. */
  public static boolean isPlain(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (!isPlain(name.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  public static boolean isPlain(char c) {
    return Character.isLetterOrDigit(c) || c == '_';
  }
}
