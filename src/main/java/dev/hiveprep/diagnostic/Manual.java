package dev.hiveprep.diagnostic;

import dev.hiveprep.source.Resources;
import java.util.Arrays;
import java.util.stream.Collectors;

/** What the build packs into the jar about hiveprep itself: its version and the rules' pages. */
public final class Manual {
  private Manual() {}

  public static String version() {
    return resource("version.txt").strip();
  }

  /** A rule's page, in Markdown. */
  public static String page(RuleId rule) {
    return resource("rules/" + rule.id() + ".md");
  }

  /** The paragraph under the title of a rule's page. */
  public static String summary(RuleId rule) {
    return page(rule)
        .lines()
        .skip(1)
        .dropWhile(String::isBlank)
        .takeWhile(line -> !line.isBlank())
        .collect(Collectors.joining(" "));
  }

  /** The first two paragraphs of a rule's page, or as many as stand before its examples. */
  public static String description(RuleId rule) {
    return Arrays.stream(page(rule).strip().split("(\\r?\\n){2,}", -1))
        .skip(1)
        .takeWhile(paragraph -> "#|-".indexOf(paragraph.charAt(0)) < 0)
        .limit(2)
        .flatMap(String::lines)
        .collect(Collectors.joining(" "));
  }

  private static String resource(String name) {
    return Resources.text(Manual.class, "/dev/hiveprep/" + name);
  }
}
