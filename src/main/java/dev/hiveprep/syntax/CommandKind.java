package dev.hiveprep.syntax;

import java.util.Locale;

/** What a client does with a command. */
public enum CommandKind {
  SQL,
  SET,
  RESET,
  ADD,
  DELETE,
  DFS,
  COMPILE,
  SHELL,
  SOURCE,
  QUIT,
  /** LIST, RELOAD and LLAP, which change nothing that a script can see. */
  HOUSEKEEPING,
  /** Beeline's {@code !run}. */
  RUN,
  /** Any other of Beeline's own commands. */
  BEELINE,
  /** What makes Beeline stop with an error, or never return. */
  FATAL;

  private final String id = name().toLowerCase(Locale.ROOT);

  public String id() {
    return id;
  }

  /** True for what reaches Hive, a file system or a shell. */
  public boolean isExecuted() {
    return switch (this) {
      case SQL, SET, ADD, DELETE, DFS, COMPILE, SHELL -> true;
      default -> false;
    };
  }
}
