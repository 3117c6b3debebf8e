package dev.hiveprep.launcher.shell;

import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A word of a shell script, before expansion. */
record Word(List<Part> parts, Span span) {
  /** A piece of a word. */
  sealed interface Part {}

  /** Text with its quotes and escapes removed. */
  record Literal(Text text, boolean quoted) implements Part {}

  /** {@code $name}, or {@code ${name[index]<operator><operand>}}. */
  record Parameter(
      String name, @Nullable Word index, String operator, Word operand, boolean quoted, Span span)
      implements Part {}

  /** {@code $(command)}, or the same in backticks. */
  record Substitution(Command command, boolean quoted, Span span) implements Part {}

  /** An expansion whose result we never know, such as arithmetic. */
  record Opaque(String label, Span span) implements Part {}

  /** The word if it has no quote and no expansion; else empty. */
  String plain() {
    return parts.size() == 1 && parts.get(0) instanceof Literal only && !only.quoted()
        ? only.text().string()
        : "";
  }

  /** True if the shell may turn it into file names, or into a list in braces. */
  boolean isPattern() {
    for (Part part : parts) {
      if (part instanceof Literal literal && !literal.quoted()) {
        String chars = literal.text().string();
        if (chars.contains("*")
            || chars.contains("?")
            || chars.contains("{")
            || chars.contains("[")) {
          return true;
        }
      }
    }
    return false;
  }
}
