package dev.hiveprep.client.split;

import static dev.hiveprep.syntax.QuotesAndComments.endOfLine;

import dev.hiveprep.client.Command;
import dev.hiveprep.client.Entry;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.CommandKind;
import dev.hiveprep.syntax.CommandSyntax;
import dev.hiveprep.syntax.HiveVersion;
import java.util.function.Consumer;

/** Reads a script exactly as the Hive CLI does. */
final class CliSplitter implements Splitter {
  private final HiveVersion version;

  CliSplitter(HiveVersion version) {
    this.version = version;
  }

  @Override
  public void split(Text script, Entry entry, Consumer<Command> next) {
    switch (entry) {
      case INLINE -> splitText(script, next);
      case STANDARD_INPUT -> splitTyped(script, next);
      default -> splitText(withoutCommentLines(script), next);
    }
  }

  /** Only a comment in the first column is dropped, and that even inside a string. */
  private static Text withoutCommentLines(Text script) {
    String chars = script.string();
    Text.Builder kept = new Text.Builder();
    int copied = 0;
    for (int start = 0; start < chars.length(); ) {
      int end = endOfLine(chars, start);
      int next = Math.min(end + (chars.startsWith("\r\n", end) ? 2 : 1), chars.length());
      if (chars.startsWith("--", start)) {
        kept.append(script, copied, start);
        copied = next;
      } else if (chars.startsWith("\r\n", end)) {
        kept.append(script, copied, end);
        copied = end + 1;
      } else if (!chars.startsWith("\n", end)) {
        kept.append(script, copied, end).append(Text.at("\n", script.site(end, end)));
        copied = next;
      }
      start = next;
    }
    return copied == 0 ? script : kept.append(script.slice(copied)).build();
  }

  /** At the prompt nothing runs until a line ends with a semicolon. */
  private void splitTyped(Text script, Consumer<Command> next) {
    Text.Builder typed = new Text.Builder();
    Lines lines = new Lines(script);
    for (Text line = lines.next(); line != null; line = lines.next()) {
      String trimmed = line.string().trim();
      if (typed.length() > 0) {
        typed.append(Text.at("\n", line.site(0, 0)));
      }
      if (!trimmed.startsWith("--")) {
        typed.append(line);
        if (trimmed.endsWith(";") && !trimmed.endsWith("\\;")) {
          splitText(typed.build(), next);
          typed = new Text.Builder();
        }
      }
    }
    // An unknown end may well hold the last semicolon.
    if (typed.length() > 0
        && typed.build().string().trim().endsWith(String.valueOf(Text.UNKNOWN))) {
      splitText(typed.build(), next);
    }
  }

  private void splitText(Text text, Consumer<Command> next) {
    Terminators.ofCli(version).split(text, ";", part -> handOn(part, next));
  }

  private void handOn(Text part, Consumer<Command> next) {
    Text bare = CommentRemover.fromCommand(part, version);
    if (bare.string().isBlank()) {
      return;
    }
    CommandKind kind = CommandSyntax.cliKindOf(bare.string(), version);
    // The parser and the shell get the text with its comments.
    Text sent = kind == CommandKind.SQL ? part : bare;
    next.accept(kind == CommandKind.SHELL ? Command.shell(part) : Command.of(kind, sent));
  }
}
