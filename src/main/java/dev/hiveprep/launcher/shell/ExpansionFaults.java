package dev.hiveprep.launcher.shell;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.variable.Namespace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds references that the wrong one of the shell and Hive gets to expand. */
final class ExpansionFaults {
  private static final Set<String> NAMESPACES = Set.copyOf(Namespace.ids());
  private static final Set<String> COMMANDS_IN_SQL =
      Set.of("pwd", "whoami", "hostname", "uuidgen", "mktemp", "logname", "uname", "nproc");

  private enum Kind {
    /** {@code ${hivevar:DAY}}, which only Hive can mean. */
    NAMESPACED,
    /** {@code ${DAY}}, where the script has set no DAY. */
    UNSET,
    /** A quoted column name, which the shell runs as a command. */
    BACKTICKS
  }

  private record Suspect(Kind kind, String name) {}

  private final Shell shell;
  private final Map<Span, Suspect> suspects = new HashMap<>();
  private final Set<String> usedAsShells = new HashSet<>();

  ExpansionFaults(Shell shell) {
    this.shell = shell;
  }

  boolean isSuspect(Span place) {
    return suspects.containsKey(place);
  }

  /** The value of a parameter that we don't know. It is judged if it ever reaches Hive. */
  Text unknown(Word.Parameter parameter) {
    String name = parameter.name();
    String operator = parameter.operator();
    Span span = parameter.span();
    if (operator.equals(":") && NAMESPACES.contains(name) && isHiveName(parameter.operand())) {
      suspects.put(span, new Suspect(Kind.NAMESPACED, name));
      return Text.unknown(span.text(), span);
    }
    boolean braced = span.file().content().startsWith("${", span.start());
    boolean plain = operator.isEmpty() || operator.equals(".");
    if (braced && plain && span.length() > 3 && !shell.variables.isAssigned(name)) {
      String whole = span.file().content().substring(span.start() + 2, span.end() - 1);
      suspects.put(span, new Suspect(Kind.UNSET, whole));
    } else {
      usedAsShells.add(name);
    }
    return Text.unknown("$" + name, span);
  }

  /** {@code ${env:0:3}} cuts a shell variable. */
  private static boolean isHiveName(Word operand) {
    return !operand.parts().isEmpty()
        && operand.parts().get(0) instanceof Word.Literal literal
        && literal.text().length() > 0
        && (Character.isLetter(literal.text().string().charAt(0))
            || literal.text().string().startsWith("_"));
  }

  Text substituted(Word.Substitution substitution, Text output) {
    String name = Command.nameOf(substitution.command());
    Span span = substitution.span();
    String content = span.file().content();
    if (name != null
        && substitution.quoted()
        && content.startsWith("`" + name + "`", span.start())
        && !content.startsWith("'", span.start() - 1)
        && Words.isUnknown(output)
        && !COMMANDS_IN_SQL.contains(name)
        && !shell.functions.isDefined(name)
        && Patterns.COLUMN.matcher(name).matches()) {
      suspects.put(span, new Suspect(Kind.BACKTICKS, name));
      return Text.unknown(span.text(), span);
    }
    return output;
  }

  /** Judges the arguments and the input of one launch. */
  void check(List<Text> texts) {
    HiveNames defined = null;
    boolean backticks = false;
    for (Text text : texts) {
      String chars = text.string();
      for (int i = 0; i < chars.length(); i++) {
        Suspect suspect =
            chars.charAt(i) == Text.UNKNOWN ? suspects.get(text.site(i, i + 1)) : null;
        if (suspect == null && chars.charAt(i) != '$') {
          continue;
        }
        defined = defined == null ? new HiveNames(texts) : defined;
        if (suspect == null) {
          checkLeft(text, i, defined);
        } else if (suspect.kind() != Kind.BACKTICKS) {
          checkEaten(suspect, text.site(i, i + 1), defined);
        } else if (!backticks && !shell.variables.isBlind() && standsForName(text, i)) {
          backticks = true;
          reportBackticks(suspect, text.site(i, i + 1));
        }
      }
    }
  }

  private void checkEaten(Suspect suspect, Span span, HiveNames defined) {
    boolean namespaced = suspect.kind() == Kind.NAMESPACED;
    if (namespaced
        ? shell.variables.isAssigned(suspect.name())
        : !isOnlyHives(suspect.name(), defined)) {
      return;
    }
    // The script's caller could still export a variable of this name.
    Severity severity =
        namespaced || suspect.name().contains(".") || !shell.variables.isBlind()
            ? Severity.ERROR
            : Severity.WARNING;
    String effect =
        !namespaced && suspect.name().contains(".")
            ? "the shell stops with \"bad substitution\""
            : "Hive gets empty text in its place";
    shell.found.report(
        Diagnostic.of(
                RuleId.SHELL_EXPANSION,
                severity,
                span,
                "the shell expands " + span.text() + " before Hive can")
            .withEffect(effect)
            .withHelp("write \\" + span.text())
            .withFix(Fix.replacing(span.file().span(span.start(), span.start()), "\\", false)));
  }

  private boolean isOnlyHives(String name, HiveNames defined) {
    return defined.isMeantForHive(name)
        && !usedAsShells.contains(name)
        && !shell.variables.isAssigned(name);
  }

  private void reportBackticks(Suspect suspect, Span span) {
    shell.found.report(
        Diagnostic.warning(
                RuleId.SHELL_EXPANSION, span, "the shell runs " + span.text() + " as a command")
            .withEffect("Hive gets that command's output, and not the name")
            .withHelp("write \\`" + suspect.name() + "\\`, here and wherever a name is quoted"));
  }

  private void checkLeft(Text text, int dollar, HiveNames defined) {
    Matcher reference = Patterns.REFERENCE.matcher(text.string()).region(dollar, text.length());
    if (!reference.lookingAt()) {
      return;
    }
    String name = reference.group(reference.group(1) == null ? 2 : 1);
    Span span = text.site(dollar, reference.end());
    boolean escaped = span.file().content().startsWith("\\", span.start() - 1);

    if (shell.variables.isAssigned(name)
        && !defined.mayHave(name)
        && !escaped
        && !isInComment(text, dollar)) {
      shell.found.report(
          Diagnostic.error(
                  RuleId.SHELL_EXPANSION,
                  span,
                  "the shell leaves " + reference.group() + " alone in these quotes")
              .withEffect("Hive has no variable " + name + ", and keeps the text as it is")
              .withHelp("use double quotes, or pass --hivevar " + name + "=\"$" + name + "\""));
    }
  }

  /** In a string, a comment or a flag's value, a command's output is what was meant. */
  private static boolean standsForName(Text text, int offset) {
    String before = text.string().substring(Math.max(offset - 500, 0), offset);
    long quotes =
        before.substring(before.lastIndexOf('\n') + 1).chars().filter(c -> c == '\'').count();
    return before.chars().anyMatch(Character::isWhitespace)
        && quotes % 2 == 0
        && !isInComment(text, offset);
  }

  private static boolean isInComment(Text text, int offset) {
    String before = text.string().substring(Math.max(offset - 500, 0), offset);
    return before.indexOf("--", before.lastIndexOf('\n') + 1) >= 0;
  }

  private static final class Patterns {
    static final Pattern COLUMN = Pattern.compile("[A-Za-z_]\\w*");
    static final Pattern REFERENCE =
        Pattern.compile("\\$(?:\\{([A-Za-z_]\\w*+)}|([A-Za-z_]\\w++))");
  }
}
