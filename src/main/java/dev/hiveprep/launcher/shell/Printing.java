package dev.hiveprep.launcher.shell;

import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the few commands that build SQL and paths would print. */
final class Printing {
  private Printing() {}

  static Text output(List<Text> words, Shell shell) {
    Text known = shell.capturing ? known(words, shell) : null;
    return known != null ? known : Text.unknown("$(" + words.get(0) + " ...)", Words.span(words));
  }

  /** The words that are no options. */
  static List<Text> operands(List<Text> args) {
    List<Text> operands = new ArrayList<>();
    for (Text arg : args) {
      if (!arg.string().startsWith("-") || arg.length() == 1) {
        operands.add(arg);
      }
    }
    return operands;
  }

  private static @Nullable Text known(List<Text> words, Shell shell) {
    List<Text> args = Words.from(words, 1);
    List<Text> operands = operands(args);
    Text only = operands.size() == 1 ? operands.get(0) : null;
    Span place = Words.span(words);
    return switch (Words.baseName(words.get(0))) {
      case "echo" -> line(echo(args, place));
      case "printf" -> args.isEmpty() ? null : printf(args);
      case "tee" -> shell.input;
      case "cat" -> args.isEmpty() ? shell.input : only == null ? null : shell.contentOf(only);
      case "pwd" -> line(shell.anchoredFolder());
      case "dirname" -> only == null ? null : line(Paths.folderOf(only));
      case "readlink", "realpath" -> only != null && Paths.isAnchored(only) ? line(only) : null;
      case "which", "command", "type" ->
          only != null && shell.launching.isClient(only) ? only : null;
      case "basename" ->
          args.isEmpty() || operands.size() < args.size()
              ? null
              : line(Paths.nameOf(args.get(0), args.size() > 1 ? args.get(1).string() : ""));
      default -> null;
    };
  }

  private static @Nullable Text echo(List<Text> args, Span place) {
    String flags = args.isEmpty() ? "" : args.get(0).string();
    if (flags.equals("-e")) {
      return Escapes.decode(Words.join(Words.from(args, 1), " ", place));
    }
    return List.of("-n", "-ne", "-en", "-E").contains(flags) ? null : Words.join(args, " ", place);
  }

  /** Only {@code %s} and {@code %d}, with a value for each. */
  private static @Nullable Text printf(List<Text> args) {
    Text format = Escapes.decode(args.get(0));
    Text.Builder printed = new Text.Builder();
    int copied = 0;
    int used = 1;
    for (int i; (i = format.string().indexOf('%', copied)) >= 0; copied = i + 2) {
      if (used == args.size()
          || !(format.string().startsWith("%s", i) || format.string().startsWith("%d", i))) {
        return null;
      }
      printed.append(format, copied, i).append(args.get(used++));
    }
    return used < args.size() ? null : printed.append(format, copied, format.length()).build();
  }

  private static @Nullable Text line(@Nullable Text text) {
    return text == null
        ? null
        : text.concat(Text.at("\n", text.site(text.length(), text.length())));
  }
}
