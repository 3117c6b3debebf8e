package dev.hiveprep.syntax;

import dev.hiveprep.source.WordSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a client's commands from SQL: exactly for one that has been cut out of its script, and by
 * their look in text that has not been split.
 */
public final class CommandSyntax {
  /**
   * What looks like {@code SET name=}.
   *
   * @param name as written, with any namespace
   * @param leads true at the start of a line or after a semicolon
   */
  public record Assignment(String name, int valueStart, boolean leads) {}

  private CommandSyntax() {}

  /** The kind that Hive's server side gives to a trimmed command: by its first two words. */
  public static CommandKind kindOf(String command, HiveVersion version) {
    int firstEnd = wordEnd(command, 0);
    if (firstEnd > "compile".length()) {
      return CommandKind.SQL;
    }
    String first = command.substring(0, firstEnd).toLowerCase(Locale.ROOT);
    CommandKind kind = kindOfFirst(first);
    return kind == CommandKind.SQL || !isSqlAfterAll(first, secondWord(command, firstEnd), version)
        ? kind
        : CommandKind.SQL;
  }

  private static CommandKind kindOfFirst(String word) {
    return switch (word) {
      case "set" -> CommandKind.SET;
      case "reset" -> CommandKind.RESET;
      case "add" -> CommandKind.ADD;
      case "delete" -> CommandKind.DELETE;
      case "dfs" -> CommandKind.DFS;
      case "compile" -> CommandKind.COMPILE;
      case "list", "reload", "llap" -> CommandKind.HOUSEKEEPING;
      default -> CommandKind.SQL;
    };
  }

  private static boolean isSqlAfterAll(String first, String second, HiveVersion version) {
    return second.equals("role")
        || second.equals("from")
        || switch (first) {
          case "set" -> second.equals("autocommit");
          case "reload" -> second.equals("function");
          case "llap" ->
              !version.isAtLeast(HiveVersion.V3_1)
                  || !(second.equals("cluster") || second.equals("cache"));
          default -> false;
        };
  }

  private static String secondWord(String command, int firstEnd) {
    int secondStart = firstEnd;
    while (secondStart < command.length() && isSpace(command.charAt(secondStart))) {
      secondStart++;
    }
    return command.substring(secondStart, wordEnd(command, secondStart)).toLowerCase(Locale.ROOT);
  }

  /** As {@link #kindOf}, with the commands that the Hive CLI handles by itself. */
  public static CommandKind cliKindOf(String command, HiveVersion version) {
    if (command.equalsIgnoreCase("quit") || command.equalsIgnoreCase("exit")) {
      return CommandKind.QUIT;
    }
    if (isSource(command)) {
      return CommandKind.SOURCE;
    }
    return command.startsWith("!") ? CommandKind.SHELL : kindOf(command, version);
  }

  public static boolean isSource(String command) {
    return isSourceAt(command, 0);
  }

  private static boolean isSourceAt(String text, int start) {
    int end = start + "source".length();
    return text.regionMatches(true, start, "source", 0, end - start)
        && (end == text.length() || isSpace(text.charAt(end)));
  }

  /** True if this word, in any case, is the name of a command that is no SQL. */
  public static boolean isName(String word) {
    return kindNamed(word) != CommandKind.SQL;
  }

  /** The command that this word starts, in any case; SQL if it starts none. */
  public static CommandKind kindNamed(String word) {
    return cliKindOf(word, HiveVersion.V3_1);
  }

  /** True if what starts at this offset is surely a command, and no piece of SQL or of a value. */
  public static boolean startsAt(String chars, int offset) {
    return Starts.COMMAND.matcher(chars).region(offset, chars.length()).lookingAt();
  }

  /** A quick look that is true of every script with a SOURCE or a !run, and of some others. */
  public static boolean mayIncludeFiles(String script) {
    for (int start : Searches.INCLUDE.startsIn(script)) {
      if (script.charAt(start) == '!' || isSourceAt(script, start)) {
        return true;
      }
    }
    return false;
  }

  /** True if a SET with a value, or an ADD of a resource, starts at this offset. */
  public static boolean startsSetUp(String chars, int offset) {
    return Searches.SET_UP.matcher(chars).region(offset, chars.length()).lookingAt();
  }

  /** True if a line starts with SOURCE, or it follows a semicolon. */
  public static boolean hasSource(String text) {
    return Searches.SOURCE.matcher(text).find();
  }

  /** Those of an UPDATE and those in strings and comments are among them. */
  public static List<Assignment> assignmentsIn(String text) {
    List<Assignment> assignments = new ArrayList<>();
    Matcher set = Searches.ASSIGNMENT.matcher(text).useTransparentBounds(true);
    int done = 0;
    for (int start : Searches.SET.startsIn(text)) {
      if (start >= done && set.region(start, text.length()).lookingAt()) {
        done = set.end();
        assignments.add(new Assignment(set.group("name"), done, leads(text, start)));
      }
    }
    return assignments;
  }

  private static boolean leads(String text, int start) {
    int before = start - 1;
    while (before >= 0 && (text.charAt(before) == ' ' || text.charAt(before) == '\t')) {
      before--;
    }
    return before < 0
        || text.charAt(before) == ';'
        || QuotesAndComments.isLineEnd(text.charAt(before));
  }

  /** True if this line of a shell string ends inside the SET of a setting or a variable. */
  public static boolean endsInSet(String line) {
    return Searches.OPEN_SET.matcher(line).find();
  }

  public static int wordEnd(String text, int start) {
    int end = start;
    while (end < text.length() && !isSpace(text.charAt(end))) {
      end++;
    }
    return end;
  }

  public static boolean isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  private static final class Starts {
    static final String SET = "set\\s+[\\w.:-]+\\s*";
    static final String ADD = "add\\s+(?:jar|file|archive)s?\\s";
    static final Pattern COMMAND =
        Pattern.compile("(?i)" + SET + "[=;]|" + ADD + "|dfs\\s+-|source\\s+\\S*[./$]|reset\\s*;");
  }

  private static final class Searches {
    static final WordSearch SET = new WordSearch("set");
    static final WordSearch INCLUDE = new WordSearch("source", "!run");
    static final Pattern SET_UP = Pattern.compile("(?i)" + Starts.SET + "=|" + Starts.ADD);
    static final Pattern SOURCE = Pattern.compile("(?im)(?:^|;)[ \\t]{0,80}source\\s");
    static final Pattern ASSIGNMENT = Pattern.compile("(?i)\\bset\\s++(?<name>[\\w.:]++)\\s*+=");
    static final Pattern OPEN_SET = Pattern.compile("(?i)(^|[;\"])\\s*set\\s+\\w+[.:][^;]*$");
  }
}
