package dev.hiveprep.client;

import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.CommandKind;
import dev.hiveprep.syntax.CommandSyntax;

/**
 * One command as a client has cut it out of a script, before substitution.
 *
 * @param arguments the words after the command's name; for SQL, the whole statement
 */
public record Command(CommandKind kind, Text text, Text arguments) {

  /** A command of this kind, whose name is its first word. */
  public static Command of(CommandKind kind, Text text) {
    Text trimmed = text.trim();
    int nameEnd = kind == CommandKind.SQL ? 0 : CommandSyntax.wordEnd(trimmed.string(), 0);
    return new Command(kind, trimmed, trimmed.slice(nameEnd).trim());
  }

  public static Command shell(Text text) {
    Text trimmed = text.trim();
    return new Command(CommandKind.SHELL, trimmed, trimmed.slice(1));
  }

  /** False for a command that only the other client has. */
  public boolean isUnderstoodBy(Client client) {
    boolean beeline = client == Client.BEELINE;
    return switch (kind) {
      case RUN, BEELINE -> beeline;
      case QUIT -> beeline == text.string().startsWith("!");
      case SHELL -> !beeline || text.string().startsWith("!sh ");
      default -> true;
    };
  }
}
