package dev.hiveprep.client.split;

import dev.hiveprep.client.Client;
import dev.hiveprep.client.Command;
import dev.hiveprep.client.Entry;
import dev.hiveprep.client.split.Chunk.Range;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.HiveVersion;
import java.util.ArrayList;
import java.util.List;

/** One chunk put before one client by itself, to see whether it is read as meant. */
public record ClientProbe(
    Text script,
    Chunk chunk,
    boolean first,
    Entry entry,
    Client client,
    HiveVersion version,
    String delimiter) {

  /** The commands that the client makes of the chunk, with these ranges blanked out. */
  public List<Command> read(List<Range> blanked) {
    Text.Builder text = new Text.Builder();
    int copied = chunk.start();
    if (!first || entry == Entry.SOURCE) {
      // Where a chunk starts on its line matters, and so does a sourced file that is empty.
      boolean midLine = !first && !Lines.startsLine(script.string(), copied);
      text.append(Text.at(midLine ? delimiter : delimiter + "\n", script.site(copied, copied)));
    }
    for (Range range : blanked) {
      text.append(script, copied, range.start())
          .append(Text.at(" ", script.site(range.start(), range.end())));
      copied = range.end();
    }
    List<Command> commands = new ArrayList<>();
    Text alone = text.append(script, copied, chunk.end()).build();
    Splitter.of(client, version, () -> delimiter).split(alone, entry, commands::add);
    return commands;
  }

  public Span site(Range range) {
    return script.site(range.start(), range.end());
  }

  public String textOf(Range range) {
    return script.string().substring(range.start(), range.end());
  }

  public boolean isAsMeant(List<Command> read) {
    Command meant = chunk.command();
    if (meant == null || read.size() != 1) {
      return meant == null && read.isEmpty();
    }
    Command got = read.get(0);
    String gotText = got.arguments().string();
    String meantText = meant.arguments().string();
    return got.kind() == meant.kind()
        && (gotText.equals(meantText)
            || NormalForm.loose(got.kind(), gotText) == NormalForm.loose(meant.kind(), meantText)
            || (meant.text().string().startsWith("!sh ")
                && got.text().string().startsWith("!sh ")));
  }
}
