package dev.hiveprep.variable;

import dev.hiveprep.source.Text;
import dev.hiveprep.source.TextRewriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** References written {@code $<NAME>}, which hiveprep resolves and Hive does not. */
public final class AngleReferences {
  private AngleReferences() {}

  public static List<Reference> in(Text text) {
    if (!text.contains("$<")) {
      return List.of();
    }
    List<Reference> found = new ArrayList<>();
    for (Matcher angle = Patterns.PATTERN.matcher(text.string()); angle.find(); ) {
      found.add(new Reference(angle.start(), angle.end(), angle.group(1)));
    }
    return found;
  }

  /** The text with braces for those brackets; every character keeps its place. */
  public static Text withBraces(Text text) {
    List<Reference> angles = in(text);
    if (angles.isEmpty()) {
      return text;
    }
    TextRewriter braced = new TextRewriter(text);
    for (Reference angle : angles) {
      braced.replace(
          angle.start(),
          angle.end(),
          Text.at("${" + angle.name() + "}", text.site(angle.start(), angle.end())));
    }
    return braced.result();
  }

  private static final class Patterns {
    static final Pattern PATTERN = Pattern.compile("\\$<([\\p{L}_][\\p{L}\\d_.:-]*+)>");
  }
}
