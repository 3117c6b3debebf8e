package dev.hiveprep.launcher.jinja;

import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;

/**
 * One tag of a template.
 *
 * @param body what stands between its delimiters, trimmed
 * @param trimsBefore true if a minus sign takes away the white space before it
 */
record Tag(Kind kind, int start, int end, String body, boolean trimsBefore, boolean trimsAfter) {
  enum Kind {
    EXPRESSION,
    STATEMENT,
    COMMENT
  }

  Span site(Text template) {
    return template.site(start, end);
  }

  /** The first word, such as {@code if}. */
  String word() {
    int length = 0;
    while (length < body.length() && Character.isLetter(body.charAt(length))) {
      length++;
    }
    return body.substring(0, length);
  }

  /** What follows the first word. */
  String rest() {
    return body.substring(word().length()).strip();
  }
}
