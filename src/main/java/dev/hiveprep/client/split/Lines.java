package dev.hiveprep.client.split;

import static dev.hiveprep.syntax.QuotesAndComments.endOfLine;
import static dev.hiveprep.syntax.QuotesAndComments.isLineEnd;

import dev.hiveprep.source.Text;
import org.jspecify.annotations.Nullable;

/** Reads a text line by line, as Java's readers do: a line ends at LF, CR or both. */
final class Lines {
  private final Text text;
  private int position;

  Lines(Text text) {
    this.text = text;
  }

  @Nullable Text next() {
    if (position >= text.length()) {
      return null;
    }
    int end = endOfLine(text.string(), position);
    Text line = text.slice(position, end);
    position = end + (text.string().startsWith("\r\n", end) ? 2 : 1);
    return line;
  }

  /** True if only white space stands before this offset on its line. */
  static boolean startsLine(String text, int offset) {
    int i = offset - 1;
    while (i >= 0 && (text.charAt(i) == ' ' || text.charAt(i) == '\t')) {
      i--;
    }
    return i < 0 || isLineEnd(text.charAt(i));
  }

  /** Characters that a client adds after a piece of text. */
  static Text after(Text text, String added) {
    return Text.at(added, text.site(text.length(), text.length()));
  }
}
