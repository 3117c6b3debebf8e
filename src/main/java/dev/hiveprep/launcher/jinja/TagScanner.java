package dev.hiveprep.launcher.jinja;

import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the tags of a template, and those that have lost a brace. */
final class TagScanner {
  private static final int LONGEST_TAG = 5_000;
  private static final Set<String> KEYWORDS =
      Set.of(
          "if",
          "elif",
          "else",
          "endif",
          "for",
          "endfor",
          "set",
          "endset",
          "raw",
          "endraw",
          "macro",
          "endmacro",
          "include",
          "import",
          "from",
          "call",
          "endcall");
  private static final Pattern EXPRESSION =
      Pattern.compile("\\{\\{[-+]?(?:[A-Za-z_.(]|\\s{1,99}\\S|'\\W{1,9}'}})");
  private static final Pattern NAME =
      Pattern.compile("[-+]?[ \\t]{0,9}([A-Za-z_][\\w.]{0,200})(?:[ \\t]{0,9}(}}?))?");
  private static final Pattern END_OF_RAW = Pattern.compile("\\{%[-+]?\\s{0,9}endraw\\s{0,9}-?%}");

  /** A tag that is a fault only in what surely is a template. */
  private record Slip(Tag tag, String message, boolean plainlyJinja) {}

  private final Text text;
  private final String chars;
  private final boolean rendered;
  private final List<Tag> tags = new ArrayList<>();
  private final List<Slip> slips = new ArrayList<>();
  private boolean commentsClose = true;

  /** Rendered is true where Jinja is known to get the text. */
  TagScanner(Text text, boolean rendered) {
    this.text = text;
    this.chars = text.string();
    this.rendered = rendered;
  }

  /** The tags in order, the broken ones among them, for each of which a fault is added. */
  List<Tag> scan(List<TemplateFault> faults) {
    for (int at = chars.indexOf('{'); at >= 0; ) {
      at =
          chars.indexOf(
              '{',
              at > 0 && chars.charAt(at - 1) == '$' && !(rendered && chars.startsWith("{{", at))
                  ? at + 1
                  : read(at));
    }
    boolean template = rendered || !tags.isEmpty();
    for (Slip slip : slips) {
      if (template || slip.plainlyJinja()) {
        tags.add(slip.tag());
        faults.add(
            TemplateFault.malformed(
                slip.tag().site(text),
                slip.message(),
                chars.startsWith("{{", slip.tag().start())
                        || slip.tag().kind() == Tag.Kind.STATEMENT
                    ? "Jinja refuses the template"
                    : "Jinja leaves it as it is, and Hive gets the braces",
                help(slip.tag())));
      }
    }
    tags.sort(Comparator.comparingInt(Tag::start));
    return tags;
  }

  private String help(Tag tag) {
    if (tag.kind() == Tag.Kind.STATEMENT) {
      return "end it with %}";
    }
    boolean undoubled = text.written(tag.start(), tag.start() + 1).text().equals("{{");
    return undoubled
        ? "Python makes one brace of two here: write {{{{ " + tag.body() + " }}}}"
        : "write {{ " + tag.body() + " }}";
  }

  /** Gives the offset from which to go on. */
  private int read(int start) {
    if (chars.startsWith("{{", start)) {
      return EXPRESSION.matcher(chars).region(start, chars.length()).lookingAt()
          ? expression(start)
          : start + 1;
    } else if (chars.startsWith("{%", start)) {
      return statement(start);
    } else if (chars.startsWith("{#", start)) {
      return comment(start);
    }
    Matcher name = NAME.matcher(chars).region(start + 1, chars.length());
    if (name.lookingAt()
        && name.group(2) != null
        && (start == 0 || chars.charAt(start - 1) != '{')) {
      boolean known = AirflowContext.has(name.group(1));
      boolean spaced = chars.charAt(start + 1) == ' ';
      if (name.group(2).length() == 2 ? known || spaced : known && rendered) {
        slip(
            Tag.Kind.EXPRESSION,
            start,
            name.end(),
            name.group(1),
            name.group(2).length() == 2
                ? "this Jinja expression has lost an opening brace"
                : "a Jinja expression needs two braces on each side",
            known);
        return name.end();
      }
    }
    return start + 1;
  }

  private int expression(int start) {
    int stop = closer(start + 2);
    if (chars.startsWith("}}", stop)) {
      return add(Tag.Kind.EXPRESSION, start, stop + 2);
    }
    Matcher name = NAME.matcher(chars).region(start + 2, chars.length());
    if (!name.lookingAt()) {
      return start + 2;
    }
    boolean oneBrace = chars.startsWith("}", stop);
    int end = oneBrace ? stop + 1 : name.end();
    boolean plainlyJinja =
        AirflowContext.has(name.group(1))
            || (chars.charAt(start + 2) == ' ' && name.group(2) != null);
    slip(
        Tag.Kind.EXPRESSION,
        start,
        end,
        oneBrace ? chars.substring(start + 2, stop).strip() : name.group(1),
        oneBrace
            ? "this Jinja expression has lost a closing brace"
            : "this Jinja expression is not closed",
        plainlyJinja);
    return end;
  }

  private int statement(int start) {
    int stop = closer(start + 2);
    Matcher name = NAME.matcher(chars).region(start + 2, chars.length());
    boolean keyword = name.lookingAt() && KEYWORDS.contains(name.group(1));
    boolean spaced = chars.startsWith(" ", start + 2) || chars.startsWith("-", start + 2);
    if ((keyword || spaced) && stop > start + 2 && chars.startsWith("%}", stop - 1)) {
      int end = add(Tag.Kind.STATEMENT, start, stop + 1);
      if (!tags.get(tags.size() - 1).body().equals("raw")) {
        return end;
      }
      Matcher raw = END_OF_RAW.matcher(chars);
      return raw.find(end) ? raw.start() : chars.length();
    } else if (!keyword) {
      return start + 2;
    }
    int end = start + 2;
    while (end < Math.min(chars.length() - 1, start + LONGEST_TAG)
        && "%}\r\n".indexOf(chars.charAt(end)) < 0) {
      end++;
    }
    int after = chars.startsWith("%", end) || chars.startsWith("}", end) ? end + 1 : end;
    slip(
        Tag.Kind.STATEMENT,
        start,
        after,
        chars.substring(name.start(1), Math.max(end, name.end(1))).strip(),
        "this Jinja statement is not closed",
        spaced);
    return after;
  }

  private int comment(int start) {
    boolean spaced =
        start + 2 < chars.length()
            && (chars.charAt(start + 2) <= ' ' || chars.charAt(start + 2) == '-');
    if (!commentsClose || !(spaced || rendered)) {
      return start + 2;
    }
    int end = chars.indexOf("#}", start + 2);
    commentsClose = end >= 0;
    return commentsClose ? add(Tag.Kind.COMMENT, start, end + 2) : start + 2;
  }

  /** The first closing brace outside strings and dicts, or the start of the next tag. */
  private int closer(int from) {
    int limit = Math.min(chars.length(), from + LONGEST_TAG);
    int depth = 0;
    char quote = 0;
    for (int i = from; i < limit; i++) {
      char c = chars.charAt(i);
      if (quote != 0) {
        i += c == '\\' ? 1 : 0;
        quote = c == quote ? 0 : quote;
      } else if (c == '\'' || c == '"') {
        quote = c;
      } else if (chars.startsWith("{{", i)
          || chars.startsWith("{%", i)
          || (c == '}' && depth-- == 0)) {
        return i;
      } else if (c == '{') {
        depth++;
      }
    }
    return chars.length();
  }

  private int add(Tag.Kind kind, int start, int end) {
    boolean before = chars.charAt(start + 2) == '-';
    boolean after = end - 3 > start + 2 && chars.charAt(end - 3) == '-';
    int first = before || chars.charAt(start + 2) == '+' ? start + 3 : start + 2;
    tags.add(
        new Tag(
            kind,
            start,
            end,
            chars.substring(first, Math.max(first, end - (after ? 3 : 2))).strip(),
            before,
            after));
    return end;
  }

  private void slip(
      Tag.Kind kind, int start, int end, String body, String message, boolean plainlyJinja) {
    slips.add(new Slip(new Tag(kind, start, end, body, false, false), message, plainlyJinja));
  }
}
