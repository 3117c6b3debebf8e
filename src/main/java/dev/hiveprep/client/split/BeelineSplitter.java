package dev.hiveprep.client.split;

import dev.hiveprep.client.BeelineCommands;
import dev.hiveprep.client.Command;
import dev.hiveprep.client.Entry;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.CommandKind;
import dev.hiveprep.syntax.CommandSyntax;
import dev.hiveprep.syntax.HiveVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a script exactly as Beeline does. */
final class BeelineSplitter implements Splitter {
  private static final String SQL_PREFIX = "sql";

  private final HiveVersion version;
  private final boolean hive4;
  private final Terminators terminators;
  private final Supplier<String> delimiter;

  /** Where Beeline reads on when a statement is incomplete, even one that !run has brought. */
  private @Nullable Lines console;

  BeelineSplitter(HiveVersion version, Supplier<String> delimiter) {
    this.version = version == HiveVersion.LEGACY ? HiveVersion.V2_3 : version;
    this.hive4 = version.isAtLeast(HiveVersion.V4_0);
    this.terminators = hive4 ? Terminators.PAIRING_QUOTES_AND_COMMENTS : Terminators.PAIRING_QUOTES;
    this.delimiter = delimiter;
  }

  @Override
  public void split(Text script, Entry entry, Consumer<Command> next) {
    Lines lines = new Lines(script);
    switch (entry) {
      case INLINE -> dispatch(script, next);
      case SOURCE -> splitSourced(script, next);
      case RUN -> splitRun(lines, next);
      default -> {
        console = lines;
        for (Text line = lines.next(); line != null; line = lines.next()) {
          dispatch(line, next);
        }
      }
    }
  }

  private void dispatch(Text untrimmed, Consumer<Command> next) {
    Text line = hive4 ? CommentRemover.fromCommand(untrimmed, version) : untrimmed.trim();
    String chars = line.string();
    if (isIdle(chars)) {
      return;
    }
    if (chars.startsWith("!") && !SQL_PREFIX.equals(BeelineCommands.nameOf(chars, version))) {
      next.accept(BeelineCommands.parse(line, version));
      return;
    }
    Text statements = gather(chars.startsWith("!") ? line.slice(1) : line);
    terminators.split(statements, delimiter.get(), part -> handOn(part, next));
  }

  private static boolean isIdle(String line) {
    return line.isEmpty()
        || CommentRemover.isCommentLine(line)
        || line.equals("?")
        || line.equalsIgnoreCase("help");
  }

  /** Joins lines, without their comments, until one ends with the delimiter. */
  private Text gather(Text first) {
    CommentRemover remover = new CommentRemover(version);
    Text last = withoutComments(first, remover);
    Text.Builder gathered = new Text.Builder().append(last);
    List<Text> parts = new ArrayList<>();
    int openQuotes = terminators.split(last, delimiter.get(), 0, parts::add);
    while (console != null && !isComplete(last, parts)) {
      Text line = console.next();
      if (line == null) {
        break;
      }
      Text kept = withoutComments(line, remover);
      if (kept.length() > 0) {
        gathered.append(Lines.after(last, "\n")).append(kept);
        last = kept;
        parts.clear();
        openQuotes = terminators.split(last, delimiter.get(), openQuotes, parts::add);
      }
    }
    return gathered.build().trim();
  }

  /** From Hive 4 on, a quote that is open at the end of one line is forgotten on the next. */
  private Text withoutComments(Text line, CommentRemover remover) {
    return hive4 ? CommentRemover.fromCommand(line, version) : remover.fromLine(line);
  }

  /** Where the remover has lost count of quotes, a comment may still follow the last delimiter. */
  private boolean isComplete(Text line, List<Text> itsParts) {
    return line.string().endsWith(delimiter.get())
        || (itsParts.size() > 1
            && itsParts.get(itsParts.size() - 1).string().trim().startsWith("--"));
  }

  /** SOURCE drops comment lines, and then splits at every delimiter, whatever it stands in. */
  private void splitSourced(Text script, Consumer<Command> next) {
    Text.Builder kept = new Text.Builder();
    Lines lines = new Lines(script);
    for (Text line = lines.next(); line != null; line = lines.next()) {
      if (!CommentRemover.isCommentLine(line.string())) {
        kept.append(line).append(Lines.after(line, "\n"));
      } else if (version == HiveVersion.V2_3) {
        next.accept(Command.of(CommandKind.FATAL, line));
        return;
      }
    }
    if (kept.length() == 0) {
      next.accept(Command.of(CommandKind.FATAL, script));
      return;
    }
    Text text = kept.build();
    for (int start = 0; start < text.length(); ) {
      int found = text.string().indexOf(delimiter.get(), start);
      int end = found < 0 ? text.length() : found;
      handOn(text.slice(start, end), next);
      start = end + delimiter.get().length();
    }
  }

  /** {@code !run} joins lines by their ends before it looks for comments. */
  private void splitRun(Lines lines, Consumer<Command> next) {
    for (Text first = lines.next(); first != null; first = lines.next()) {
      Text last = first.trim();
      Text.Builder joined = new Text.Builder().append(last);
      boolean single = isIdle(last.string()) || last.string().startsWith("!");
      while (!single && !last.string().endsWith(delimiter.get())) {
        Text line = lines.next();
        if (line == null) {
          joined.append(Lines.after(last, delimiter.get()));
          break;
        }
        joined.append(Lines.after(last, version == HiveVersion.V2_3 ? " \n" : "\n"));
        last = line.trim();
        joined.append(last);
      }
      dispatch(joined.build(), next);
    }
  }

  private void handOn(Text part, Consumer<Command> next) {
    Text text = part.trim();
    String chars = text.string();
    if (chars.isEmpty() || CommentRemover.isCommentLine(chars)) {
      return;
    }
    if (CommandSyntax.isSource(chars)) {
      next.accept(Command.of(CommandKind.SOURCE, text));
    } else if (chars.startsWith("!")) {
      next.accept(BeelineCommands.parse(text, version));
    } else {
      Text sent = chars.startsWith(SQL_PREFIX) ? text.slice(SQL_PREFIX.length()) : text;
      Text bare = CommentRemover.fromCommand(sent, version);
      CommandKind kind = CommandSyntax.kindOf(bare.string(), version);
      next.accept(Command.of(kind, kind == CommandKind.SQL ? sent : bare));
    }
  }
}
