package dev.hiveprep.rule.client;

import dev.hiveprep.client.Command;
import dev.hiveprep.client.split.Chunk;
import dev.hiveprep.client.split.Chunk.Range;
import dev.hiveprep.client.split.ClientProbe;
import dev.hiveprep.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the comments that make a client misread a chunk, by putting it before the client without
 * the others.
 */
final class HarmfulComments {
  private static final int MOST_COMMENTS_TRIED = 64;

  private final ClientProbe probe;
  private final Chunk chunk;

  HarmfulComments(ClientProbe probe) {
    this.probe = probe;
    this.chunk = probe.chunk();
  }

  /** Of the comments that look alike to a client, one is tried. */
  List<Range> find() {
    Map<String, Boolean> verdicts = new HashMap<>();
    List<Range> harmful = new ArrayList<>();
    List<Range> others = new ArrayList<>();
    for (Range comment : chunk.comments()) {
      if (!hasHarmfulText(comment)) {
        others.add(comment);
      } else if (verdicts.computeIfAbsent(
          shapeOf(comment), shape -> verdicts.size() >= MOST_COMMENTS_TRIED || doesHarm(comment))) {
        harmful.add(comment);
      }
    }
    if (!harmful.isEmpty()) {
      return harmful;
    }
    // Where it is their place that does harm, they are one fault.
    others.sort(Comparator.comparing(this::isInFirstColumn));
    return List.of(
        others.stream()
            .limit(MOST_COMMENTS_TRIED)
            .filter(this::doesHarm)
            .findFirst()
            .orElse(others.isEmpty() ? chunk.comments().get(0) : others.get(0)));
  }

  private boolean doesHarm(Range comment) {
    return !probe.isAsMeant(
        probe.read(
            chunk.comments().stream().filter(other -> other.start() != comment.start()).toList()));
  }

  private boolean hasHarmfulText(Range comment) {
    String text = probe.textOf(comment);
    return !isInFirstColumn(comment)
        && (text.startsWith("#") || text.contains(";") || oddQuote(text) != null);
  }

  private boolean isInFirstColumn(Range comment) {
    return probe.textOf(comment).startsWith("--") && probe.site(comment).column() == 1;
  }

  /** All that a client heeds of a comment: its marks, and where it stands. */
  private String shapeOf(Range comment) {
    Span place = probe.site(comment);
    String before =
        place.file().span(place.file().line(place.line()).start(), place.start()).text();
    Command meant = chunk.command();
    Span command = meant == null ? place : meant.text().site();
    return probe.textOf(comment).replaceAll("[^-#/*;'\"`\\\\]+", " ")
        + before.isEmpty()
        + before.isBlank()
        + (place.start() < command.start())
        + (place.start() < command.end());
  }

  /** Names a kind of quote that the text holds an odd number of, escaped ones aside. */
  static @Nullable String oddQuote(String text) {
    String bare = text.replace("\\\\", "").replace("\\'", "").replace("\\\"", "");
    for (String[] quote :
        new String[][] {{"'", "apostrophe"}, {"\"", "double quote"}, {"`", "backtick"}}) {
      if ((bare.length() - bare.replace(quote[0], "").length()) % 2 == 1) {
        return quote[1];
      }
    }
    return null;
  }
}
