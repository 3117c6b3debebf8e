package dev.hiveprep.launcher.emr;

import dev.hiveprep.document.DocumentNode;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.TextRewriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the AWS CLI's {@code Key=value,Key=[a,b]} syntax, with all its quirks. */
final class Shorthand {
  private static final String SPACES = " \t\n\r\f\u000B";
  private static final String CUT =
      "the shell ends a step at every space outside quotes; quote it whole";
  private static final String QUOTE_IT =
      "put the whole value in double quotes, and the whole step in single quotes for the shell";

  private final Text word;
  private final String chars;
  private int at;
  private boolean loadsFiles;

  private Shorthand(Text word) {
    this.word = word;
    this.chars = word.string();
  }

  static DocumentNode.Mapping read(Text word) throws AwsCliRefusal {
    return new Shorthand(word).pairs();
  }

  private DocumentNode.Mapping pairs() throws AwsCliRefusal {
    List<DocumentNode.Entry> entries = new ArrayList<>();
    Set<String> keys = new HashSet<>();
    do {
      Text key = key();
      if (!keys.add(key.string())) {
        throw new AwsCliRefusal(
                key.site(), "the key " + key + " is given twice", "put a space between two steps")
            .certainIf(true);
      }
      entries.add(new DocumentNode.Entry(key, is('[') || is('{') ? item(0) : commaSeparated()));
    } while (at < chars.length() && separator());
    return new DocumentNode.Mapping(entries, word.site(), null);
  }

  private boolean separator() throws AwsCliRefusal {
    skipSpaces();
    if (at == chars.length()) {
      throw new AwsCliRefusal(here(), "a space follows the last value", "remove it");
    }
    expectComma();
    skipSpaces();
    return true;
  }

  private Text key() throws AwsCliRefusal {
    int start = at;
    while (at < chars.length() && isKeyCharacter(chars.charAt(at))) {
      at++;
    }
    Text key = word.slice(start, at);
    skipSpaces();
    loadsFiles = chars.startsWith("@=", at);
    at += loadsFiles ? 1 : 0;
    if (!is('=')) {
      boolean cut = at == chars.length() || start == 0;
      throw new AwsCliRefusal(
          at == chars.length() && key.length() > 0 ? key.site() : here(),
          "Key=value is expected here",
          cut ? CUT : QUOTE_IT);
    }
    at++;
    skipSpaces();
    return key;
  }

  /** Values without brackets run on until one proves to be the next key. */
  private DocumentNode commaSeparated() throws AwsCliRefusal {
    int start = at;
    List<DocumentNode> values = new ArrayList<>(List.of(first()));
    skipSpaces();
    while (is(',')) {
      at++;
      skipSpaces();
      DocumentNode value = is('"') || is('\'') ? quoted() : bare("\"',=");
      if (value != null) {
        skipSpaces();
      }
      if (value == null && at == chars.length()) {
        throw new AwsCliRefusal(here(), "it ends with a comma", "remove it, or the space after it");
      } else if (value == null || (at < chars.length() && !is(','))) {
        at = chars.lastIndexOf(',', at);
        break;
      }
      values.add(value);
    }
    return values.size() == 1
        ? values.get(0)
        : new DocumentNode.Sequence(values, word.site(start, at), null);
  }

  private DocumentNode item(int depth) throws AwsCliRefusal {
    if (!is('[') && !is('{')) {
      return first();
    }
    if (depth > DocumentNode.MAX_DEPTH) {
      throw new AwsCliRefusal(here(), "its brackets nest too deep", null);
    }
    int start = at;
    char closing = is('[') ? ']' : '}';
    List<DocumentNode> items = new ArrayList<>();
    List<DocumentNode.Entry> entries = new ArrayList<>();
    at++;
    for (skipSpaces(); !is(closing); skipSpaces()) {
      if (closing == ']') {
        items.add(item(depth + 1));
      } else {
        entries.add(new DocumentNode.Entry(key(), item(depth + 1)));
      }
      skipSpaces();
      if (!is(closing)) {
        expectComma();
      }
    }
    Span span = word.site(start, ++at);
    return closing == ']'
        ? new DocumentNode.Sequence(items, span, null)
        : new DocumentNode.Mapping(entries, span, null);
  }

  private DocumentNode first() throws AwsCliRefusal {
    boolean inQuotes = is('"') || is('\'');
    DocumentNode value = inQuotes ? quoted() : bare("\"',]}");
    if (value == null && inQuotes) {
      throw new AwsCliRefusal(here(), "this quote is never closed", null);
    }
    return value == null ? scalar(word.slice(at, at)) : value;
  }

  private @Nullable DocumentNode bare(String enders) {
    int start = at;
    if (at == chars.length()
        || "\"',=[{".indexOf(chars.charAt(at)) >= 0
        || chars.charAt(at) <= ' ') {
      return null;
    }
    // A closing bracket may be a value's first character.
    while (at < chars.length() && isValueCharacter(chars.charAt(at), at == start ? "" : enders)) {
      at += chars.startsWith("\\,", at) ? 2 : 1;
    }
    int end = at;
    while (end > start && isPythonSpace(chars.charAt(end - 1))) {
      end--;
    }
    return at == start ? null : scalar(unescaped(word.slice(start, end), ','));
  }

  private @Nullable DocumentNode quoted() {
    char quote = chars.charAt(at);
    int end = at + 1;
    while (end < chars.length() && chars.charAt(end) != quote) {
      end += chars.startsWith("\\\\", end) || chars.startsWith("\\" + quote, end) ? 2 : 1;
    }
    // With no plain quote to close it, the last escaped one does.
    end = end < chars.length() ? end : chars.lastIndexOf(quote);
    if (end == at) {
      return null;
    }
    Text inside = word.slice(at + 1, end);
    at = end + 1;
    return scalar(unescaped(unescaped(inside, quote), '\\'));
  }

  private DocumentNode scalar(Text value) {
    boolean loaded = loadsFiles && value.string().startsWith("file://");
    return DocumentNode.Scalar.of(loaded ? value.asUnknown() : value);
  }

  private static Text unescaped(Text text, char escaped) {
    TextRewriter plain = new TextRewriter(text);
    for (int i = 0; (i = text.string().indexOf("\\" + escaped, i)) >= 0; i += 2) {
      plain.delete(i, i + 1);
    }
    return plain.result();
  }

  private void expectComma() throws AwsCliRefusal {
    if (at == chars.length()) {
      throw new AwsCliRefusal(here(), "it ends before its bracket is closed", CUT)
          .certainIf(chars.endsWith(","));
    }
    if (!is(',')) {
      String met = Character.toString(chars.codePointAt(at));
      throw new AwsCliRefusal(here(), "a comma is expected here, not " + met, QUOTE_IT)
          .certainIf(is('\'') || is('}'));
    }
    at++;
  }

  private void skipSpaces() {
    while (at < chars.length() && SPACES.indexOf(chars.charAt(at)) >= 0) {
      at++;
    }
  }

  private boolean is(char c) {
    return at < chars.length() && chars.charAt(at) == c;
  }

  private Span here() {
    return at < chars.length()
        ? word.site(at, chars.offsetByCodePoints(at, 1))
        : word.site(Math.max(at - 1, 0), at);
  }

  private static boolean isKeyCharacter(char c) {
    return c < 128 && (Character.isLetterOrDigit(c) || "-_.#/:".indexOf(c) >= 0);
  }

  private static boolean isValueCharacter(char c, String enders) {
    return (c > ' ' || isPythonSpace(c)) && !Character.isSurrogate(c) && enders.indexOf(c) < 0;
  }

  private static boolean isPythonSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u0085';
  }
}
