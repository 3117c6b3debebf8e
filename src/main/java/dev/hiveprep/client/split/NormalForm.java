package dev.hiveprep.client.split;

import dev.hiveprep.syntax.CommandKind;
import dev.hiveprep.syntax.Tokens;

/**
 * What is left of a command without its comments and layout, for telling two apart. It is a 64-bit
 * FNV hash, so that a large script is not held in memory several times over.
 */
public final class NormalForm {
  private static final long FNV_OFFSET = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  private final String text;
  private final boolean loose;
  private long hash = FNV_OFFSET;

  private NormalForm(CommandKind kind, String text, boolean loose) {
    this.text = text;
    this.loose = loose;
    mix(kind.id().hashCode());
    if (loose && !text.contains("--") && !text.contains("/*")) {
      add(0, text.length());
      return;
    }
    Tokens tokens = Tokens.of(text);
    for (int i = 0; i < tokens.size(); i++) {
      // At the end of a command's arguments, what looks like a comment is part of the value.
      if (!tokens.isComment(i) || (kind != CommandKind.SQL && i == tokens.size() - 1)) {
        add(tokens.start(i), tokens.end(i));
      }
    }
  }

  /** Strings count to the letter. */
  public static long exact(CommandKind kind, String text) {
    return new NormalForm(kind, text, false).hash;
  }

  /** Blind also to what clients harmlessly do inside strings: indentation, and {@code \;}. */
  public static long loose(CommandKind kind, String text) {
    return new NormalForm(kind, text, true).hash;
  }

  private void add(int start, int end) {
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (!loose || (c > ' ' && !(c == '\\' && text.startsWith(";", i + 1)))) {
        mix(c);
      }
    }
    if (!loose) {
      mix(' ');
    }
  }

  private void mix(int value) {
    hash = (hash ^ value) * FNV_PRIME;
  }
}
