package dev.hiveprep.project;

import dev.hiveprep.client.Chunk.Range;
import dev.hiveprep.config.Config.Template;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what another tool fills in before Hive runs into unknown values. */
final class Templates {
  private static final int LONGEST_LABEL = 200;

  private Templates() {}

  /** Placeholders that the config names. */
  static Text maskConfigured(Text script, List<Template> templates) {
    Text masked = script;
    for (Template template : templates) {
      String notHives = template.opening().startsWith("$") ? "" : "(?<!\\$)";
      String name = template.closing().isEmpty() ? "[A-Za-z_]\\w*" : " ?[A-Za-z_][\\w.-]{0,200} ?";
      Matcher found =
          Pattern.compile(
                  notHives
                      + Pattern.quote(template.opening())
                      + name
                      + Pattern.quote(template.closing()))
              .matcher(masked.string());
      List<Range> ranges = new ArrayList<>();
      while (found.find()) {
        ranges.add(new Range(found.start(), found.end()));
      }
      masked = mask(masked, ranges);
    }
    return masked;
  }

  /**
   * Jinja's expressions, and each of its blocks as a whole, since branches need not fit together. A
   * name that is passed to Hive is more likely a malformed reference, and stays.
   */
  static Text maskJinja(Text script, Set<String> passed) {
    String chars = script.string();
    if (!chars.contains("{{") && !chars.contains("{%") && !chars.contains("{#")) {
      return script;
    }
    List<Range> ranges = new ArrayList<>();
    int depth = 0;
    int blockStart = 0;
    for (Matcher tag = Shapes.JINJA.matcher(chars); tag.find(); ) {
      String keyword = Objects.requireNonNullElse(tag.group("keyword"), "");
      boolean opens = Shapes.BLOCKS.contains(keyword);
      blockStart = depth == 0 ? tag.start() : blockStart;
      depth +=
          opens
              ? 1
              : keyword.startsWith("end")
                      && Shapes.BLOCKS.contains(keyword.substring(3))
                      && depth > 0
                  ? -1
                  : 0;
      if (depth == 0
          && (tag.group("expression") == null
              || !passed.contains(tag.group("expression").trim()))) {
        ranges.add(new Range(blockStart, tag.end()));
      }
    }
    return mask(script, ranges);
  }

  private static Text mask(Text script, List<Range> ranges) {
    Text.Builder masked = new Text.Builder();
    int copied = 0;
    for (Range range : ranges) {
      Span place = script.site(range.start(), range.end());
      masked
          .append(script, copied, range.start())
          .append(Text.unknown(place.length() > LONGEST_LABEL ? "{% ... %}" : place.text(), place));
      copied = range.end();
    }
    return ranges.isEmpty() ? script : masked.append(script.slice(copied)).build();
  }

  private static final class Shapes {
    static final Set<String> BLOCKS = Set.of("if", "for", "macro", "call");
    static final Pattern JINJA =
        Pattern.compile(
            "(?s)(?<!\\$)\\{\\{(?=-?\\s*[A-Za-z_(]|-?\\s+\\S)(?<expression>.{1,2000}?)}}"
                + "|\\{%[-+]?\\s*(?<keyword>[a-z]+)\\b.{0,2000}?%}|(?<!\\$)\\{#[-\\s].{0,2000}?#}");
  }
}
