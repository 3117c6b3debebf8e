package dev.hiveprep.launcher.jinja;

import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the names that a template takes from outside. */
final class TemplateVariables {
  private static final Set<String> OWN_WORDS =
      Set.of(
          "and",
          "or",
          "not",
          "in",
          "is",
          "if",
          "else",
          "true",
          "false",
          "none",
          "True",
          "False",
          "None",
          "loop",
          "macros",
          "recursive");

  /** A string, a filter or test, or a name with its attributes and what follows it. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "'[^']*'|\"[^\"]*\"|(?:[|.]|\\bis(?: not)? )\\s*\\w+|\\b([A-Za-z_]\\w*+)((?:\\.\\w++(?!\\(|\\[)|\\.\\w++(?=\\[)|\\[['\"]\\w+['\"]]){0,9})(\\(|\\s*=(?!=))?");

  private TemplateVariables() {}

  static Map<String, List<Span>> in(List<Tag> tags, Text text) {
    Map<String, List<Span>> variables = new TreeMap<>();
    Set<String> own = new HashSet<>(OWN_WORDS);
    for (Tag tag : tags) {
      for (Matcher token = TOKEN.matcher(expressionOf(tag, own)); token.find(); ) {
        if (token.group(1) != null && token.group(3) == null && !own.contains(token.group(1))) {
          String name = token.group(1) + token.group(2).replaceAll("\\[['\"](\\w+)['\"]]", ".$1");
          variables.computeIfAbsent(name, key -> new ArrayList<>()).add(tag.site(text));
        }
      }
    }
    return variables;
  }

  /** What a tag reads. The names that it defines are added to the set. */
  private static String expressionOf(Tag tag, Set<String> own) {
    if (tag.kind() != Tag.Kind.STATEMENT) {
      return tag.kind() == Tag.Kind.EXPRESSION ? tag.body() : "";
    }
    if (tag.word().equals("if") || tag.word().equals("elif")) {
      return tag.rest();
    }
    String[] sides =
        tag.word().equals("macro") ? new String[] {tag.rest()} : tag.rest().split(" in |=", 2);
    own.addAll(List.of(sides[0].split("\\W+")));
    return sides.length == 2 ? sides[1] : "";
  }
}
