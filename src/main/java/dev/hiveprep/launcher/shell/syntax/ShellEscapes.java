package dev.hiveprep.launcher.shell.syntax;

import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.TextRewriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Backslash escapes, which differ a little from one place to another. */
public enum ShellEscapes {
  /** {@code $'...'} and the format of {@code printf}. */
  IN_STRING("\\\\(?:[0-7]{1,3}|x\\p{XDigit}{1,2}|[uU]\\p{XDigit}{1,8}|c.?|[abeEfnrtv\\\\'\"?])"),
  IN_ECHO("\\\\(?:0[0-7]{0,3}|x\\p{XDigit}{1,2}|[uU]\\p{XDigit}{1,8}|c(?s:.*)|[abeEfnrtv\\\\])");

  private static final String LETTERS = "abeEfnrtv\\'\"?";
  private static final String CHARACTERS = "\007\b\033\033\f\n\r\t\013\\'\"?";

  private final Pattern escape;

  ShellEscapes(String escape) {
    this.escape = Pattern.compile(escape);
  }

  /** A character that depends on the locale becomes an unknown. */
  public Text decode(Text text) {
    TextRewriter decoded = new TextRewriter(text);
    for (Matcher found = escape.matcher(text.string()); found.find(); ) {
      int code = code(found.group().substring(1));
      if (code == 0) {
        return Text.unknown("$'...'", text.site());
      }
      Span place = text.site(found.start(), found.end());
      decoded.replace(
          found.start(),
          found.end(),
          code > 0 && code < 128
              ? Text.at(Character.toString(code), place)
              : Text.unknown(found.group(), place));
    }
    return decoded.result();
  }

  /** Zero for what may end the text. */
  private static int code(String escape) {
    char first = escape.charAt(0);
    if (LETTERS.indexOf(first) >= 0) {
      return CHARACTERS.charAt(LETTERS.indexOf(first));
    } else if (first == 'x') {
      return Integer.parseInt(escape.substring(1), 16);
    } else if (Character.isDigit(first)) {
      return Integer.parseInt(escape, 8);
    }
    return first == 'c' ? 0 : -1;
  }
}
