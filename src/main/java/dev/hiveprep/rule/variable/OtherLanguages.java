package dev.hiveprep.rule.variable;

import dev.hiveprep.rule.fact.Placeholder;
import dev.hiveprep.rule.fact.Placeholder.Form;
import dev.hiveprep.rule.fact.StatementFacts;
import dev.hiveprep.rule.fact.Surroundings;
import dev.hiveprep.syntax.CommandKind;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Recognises the languages that live in strings and use braces, brackets and dollars themselves.
 */
final class OtherLanguages {
  private static final int WINDOW = 2000;
  private static final Set<String> HTML_TAGS =
      Set.of(
          "a", "b", "body", "br", "div", "em", "hr", "html", "i", "li", "p", "span", "strong", "td",
          "th", "tr", "u", "ul");
  private static final Set<String> SEARCHES = Set.of("instr", "locate", "json_tuple", "translate");
  private static final Pattern JSON = Pattern.compile("^[\\s\\[]*\\{\\s*\\\\?[\"']|^\\$[.\\[]");
  private static final Pattern REGEX =
      Pattern.compile("\\\\\\\\[A-Za-z${(.]|\\\\[pP]\\{|^\\^|\\(\\?|\\[[^\\]]*[$^][^\\]]*]");

  /** Analytics tools start their own events and properties with a dollar sign. */
  private static final Pattern EVENT_NAME =
      Pattern.compile("\\$(?![A-Za-z]*(Date|Day|Hour|Month|Year|Time))([A-Z][a-z]+){2,8}");

  private static final Pattern PROGRAM =
      Pattern.compile("\\b([gmn]?awk|perl|sed|bash)\\b|\\{\\s*print");
  private static final Pattern BEFORE_INNER_DOLLAR =
      Pattern.compile("(%\\d+|\\b[a-z]\\w*\\.[A-Z]\\w*|\\\\)$");

  private OtherLanguages() {}

  /**
   * True if a placeholder in a string or in a command's arguments is that language's own syntax.
   */
  static boolean explain(Placeholder placeholder, StatementFacts statement, Surroundings around) {
    String chars = statement.chars();
    int start =
        Math.max(around.isString() ? around.contentStart() : 0, placeholder.start() - WINDOW);
    int end =
        Math.min(
            around.isString() ? around.contentEnd() : chars.length(), placeholder.end() + WINDOW);
    String content = chars.substring(start, end);
    String call = around.isString() ? around.enclosingCall() : "";
    boolean regex =
        around.follows("RLIKE", "REGEXP")
            || ((call.startsWith("regexp") || call.equals("split")) && around.follows(","))
            || REGEX.matcher(content).find();
    Form form = placeholder.form();
    if (form.opensLikeReference()) {
      return regex && (form == Form.EMPTY || chars.startsWith("\\", placeholder.start() - 1));
    }
    boolean searchedFor =
        call.equals("replace")
            ? around.follows(",") && around.precedes(",")
            : SEARCHES.contains(call);
    // The connector fills an index's name in from each row.
    boolean indexPattern =
        form == Form.NO_DOLLAR && around.isPropertyValue() && around.partner().startsWith("es.");
    boolean eventKey =
        form == Form.NO_BRACES
            && (around.follows("[")
                || around.isQuotedName()
                || (EVENT_NAME.matcher(content).matches() && around.steersData()));
    if (searchedFor
        || indexPattern
        || eventKey
        || (around.isString() && around.follows("COMMENT"))) {
      return true;
    }
    if (form == Form.ANGLE && isMarkup(placeholder.name(), content, chars)) {
      return true;
    }
    String before =
        chars.substring(
            Math.max(start, placeholder.start() - 200), Math.max(start, placeholder.start()));
    boolean program =
        statement.kind() == CommandKind.SHELL
            || around.follows("USING")
            || PROGRAM.matcher(content).find();
    boolean json = JSON.matcher(content).find() && !(form == Form.SQUARE && around.steersData());
    return regex
        || program
        || json
        || (form == Form.NO_BRACES && BEFORE_INNER_DOLLAR.matcher(before).find());
  }

  private static boolean isMarkup(String name, String content, String statement) {
    return HTML_TAGS.contains(name.toLowerCase(Locale.ROOT))
        || content.contains("</")
        || content.contains("/>")
        || (statement.length() < 100 * WINDOW && statement.contains("</" + name + ">"));
  }
}
