package dev.hiveprep.launcher.shell;

import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;

/** The backslash escapes of {@code $'...'}, {@code echo -e} and {@code printf}. */
final class Escapes {
  private Escapes() {}

  /** An escape for a character by its number, or for a control character, becomes an unknown. */
  static Text decode(Text text) {
    String chars = text.string();
    Text.Builder decoded = new Text.Builder();
    int copied = 0;
    for (int i = 0; (i = chars.indexOf('\\', i)) >= 0 && i + 1 < chars.length(); i += 2) {
      char letter = chars.charAt(i + 1);
      int simple = "ntr\\'\"".indexOf(letter);
      if (simple >= 0 || "01234567xuUabcefv".indexOf(letter) >= 0) {
        Span place = text.site(i, i + 2);
        decoded.append(text, copied, i);
        decoded.append(
            simple >= 0
                ? Text.at("\n\t\r\\'\"".substring(simple, simple + 1), place)
                : Text.unknown("\\" + letter, place));
        copied = i + 2;
      }
    }
    return decoded.append(text, copied, chars.length()).build();
  }
}
