package dev.hiveprep.launcher;

import dev.hiveprep.source.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what Jinja, ERB or Terraform will fill in before a launcher runs into unknown values. */
public final class Templates {
  private Templates() {}

  public static boolean isTemplate(String content) {
    return mayBeTemplate(content) && Tags.ANY.matcher(content).find();
  }

  /** A block such as {@code {% if %}...{% endif %}} is one unknown: its text may not be used. */
  public static Text masked(Text text) {
    if (!mayBeTemplate(text.string())) {
      return text;
    }
    Text.Builder masked = new Text.Builder();
    int copied = 0;
    int start = 0;
    int depth = 0;
    for (Matcher tag = Tags.ANY.matcher(text.string()); tag.find(); ) {
      start = depth == 0 ? tag.start() : start;
      if (tag.group("opens") != null) {
        depth++;
      } else if (tag.group("closes") != null && depth > 0) {
        depth--;
      }
      if (depth == 0) {
        String label = start == tag.start() ? tag.group() : "{% ... %}";
        masked.append(text, copied, start).append(Text.unknown(label, text.site(start, tag.end())));
        copied = tag.end();
      }
    }
    return masked.append(text, copied, text.length()).build();
  }

  private static boolean mayBeTemplate(String content) {
    return content.contains("{{")
        || content.contains("{%")
        || content.contains("<%")
        || content.contains("$${");
  }

  private static final class Tags {
    static final Pattern ANY =
        Pattern.compile(
            "\\{\\{[-\\s]{0,9}[\\w.(].{0,300}?}}|<%.{1,300}?%>|\\$\\$\\{[^}\\n"
                + "]{1,300}}|(?<!\\$)\\{%"
                + "[-+\\s]{0,9}(?:(?<opens>if|for)\\b|(?<closes>endif|endfor)\\b)?.{0,300}?%}");
  }
}
