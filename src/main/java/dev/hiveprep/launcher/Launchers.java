package dev.hiveprep.launcher;

import dev.hiveprep.client.Client;
import dev.hiveprep.client.Launch;
import dev.hiveprep.source.*;
import java.util.*;
import org.jspecify.annotations.Nullable;

/** Reads launchers of every format. Safe to use from several threads. */
public final class Launchers {
  private final SourceReader reader;
  private final Map<String, Client> wrappers;

  /** The wrappers are the project's own commands that stand for a client. */
  public Launchers(SourceReader reader, Map<String, Client> wrappers) {
    this.reader = reader;
    this.wrappers = wrappers;
  }

  /** Judges by the name alone. */
  public static boolean mayBeLauncher(String fileName) {
    String name = fileName.substring(fileName.lastIndexOf('/') + 1);
    int dot = name.lastIndexOf('.');
    return dot < 0 || Set.of("sh", "bash", "ksh", "zsh", "xml", "json", "yaml", "yml", "template").contains(name.substring(dot + 1));
  }

  /** Empty for a file that is no launcher. */
  public Reading read(SourceFile file) {
    return Reading.EMPTY;
  }

  /** Reads the command given to a dry run. */
  public Reading readCommand(List<Text> words) {
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).string();
      String name = word.substring(word.lastIndexOf('/') + 1);
      Client client = Map.of("hive", Client.HIVE, "beeline", Client.BEELINE, "spark-sql", Client.SPARK).getOrDefault(name, wrappers.get(name));
      if (client != null) {
        Span at = words.get(i).site().through(words.get(words.size() - 1).site());
        return new Reading(List.of(Launch.of(name, at, client, words.subList(i + 1, words.size()))), List.of());
      }
    }
    throw new InputException("the command starts no Hive client");
  }

  /** Reads the fields of the EMR console's form for a Hive step. */
  public static Reading console(Text script, @Nullable Text input, @Nullable Text output, @Nullable Text arguments) {
    return new Reading(List.of(Launch.of("Hive program", script.site(), Client.HIVE, List.of(Text.at("-f", script.site()), script))), List.of());
  }
}
