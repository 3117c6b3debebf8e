package dev.hiveprep.client;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.HiveVersion;
import dev.hiveprep.variable.Definition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a client makes of its command line.
 *
 * @param definitions the weakest first
 * @param misspoken variables that the user meant to pass, in words that the client takes otherwise
 * @param scripts in the order in which they run
 * @param open true if some words could not be read, and may pass anything
 */
public record Invocation(
    Client client,
    List<Definition> definitions,
    List<Definition> misspoken,
    @Nullable Text database,
    List<Script> scripts,
    String delimiter,
    boolean open,
    List<Diagnostic> faults) {

  /**
   * A script or its path.
   *
   * @param main false for one that only prepares the session
   */
  public record Script(Text text, boolean isPath, Entry entry, boolean main) {
    public static Script path(Text path, boolean main) {
      return new Script(path, true, Entry.FILE, main);
    }

    public static Script text(Text text, Entry entry) {
      return new Script(text, false, entry, true);
    }
  }

  /** Reads a client's arguments. The version is null where it is unknown. */
  public static Invocation of(Client client, @Nullable HiveVersion version, List<Text> args) {
    boolean beeline =
        client == Client.BEELINE
            || (client == Client.HIVE && version == null && BeelineArguments.areMeant(args));
    return beeline
        ? BeelineArguments.read(args, version)
        : CliArguments.read(client, args, version);
  }

  public @Nullable Script mainScript() {
    for (Script script : scripts) {
      if (script.main()) {
        return script;
      }
    }
    return null;
  }

  /** This invocation, with definitions that its own beat and scripts to run before and after. */
  public Invocation within(List<Definition> weaker, List<Script> before, List<Script> after) {
    List<Definition> all = new ArrayList<>(weaker);
    all.addAll(definitions);
    List<Script> ordered = new ArrayList<>(before);
    ordered.addAll(scripts);
    ordered.addAll(after);
    return new Invocation(client, all, misspoken, database, ordered, delimiter, open, faults);
  }
}
