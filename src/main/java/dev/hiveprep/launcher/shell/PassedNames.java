package dev.hiveprep.launcher.shell;

import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.CommandSyntax;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that a launch's flags and inline SQL seem to define, as evidence of what was meant. */
final class PassedNames {
  private static final int LONGEST_VALUE = 200;
  private static final Pattern FLAG = Pattern.compile("(?i)(?:--\\w+=|-d)?([\\w.]++)\\s*+=");
  private static final Pattern SET_NAME = Pattern.compile("(?i)(hive(?:var|conf):)?([\\w.]++)");

  private final Set<String> fromShell = new HashSet<>();
  private final Set<String> possible = new HashSet<>();
  private final Set<String> meant = new HashSet<>();
  private boolean open;

  PassedNames(List<Text> texts) {
    String before = "";
    for (Text text : texts) {
      open |= Words.startsUnknown(text) && (!before.startsWith("-") || before.equals("-S"));
      open |= before.equals("-i") || CommandSyntax.hasSource(text.string());
      read(text.toString());
      before = text.string();
    }
    meant.removeAll(fromShell);
  }

  private void read(String text) {
    Matcher flag = FLAG.matcher(text);
    if (flag.lookingAt()) {
      add(flag.group(1), valueAt(text, flag.end()), true);
    }
    for (CommandSyntax.Assignment set : CommandSyntax.assignmentsIn(text)) {
      Matcher name = SET_NAME.matcher(set.name());
      if (name.matches()) {
        // A bare SET of a plain name may be part of an UPDATE.
        boolean sure = name.group(1) != null || name.group(2).contains(".");
        add(name.group(2), valueAt(text, set.valueStart()), sure);
      }
    }
  }

  private void add(String name, String value, boolean sure) {
    possible.add(name);
    if (value.contains("$" + name)) {
      fromShell.add(name);
    } else if (sure) {
      meant.add(name);
    }
  }

  private static String valueAt(String text, int start) {
    return text.substring(start, Math.min(start + LONGEST_VALUE, text.length())).split(";", 2)[0];
  }

  boolean mayHave(String name) {
    return open || possible.contains(name);
  }

  /** True if Hive gets the name, and not from a shell variable that is called the same. */
  boolean isMeantForHive(String name) {
    return meant.contains(name);
  }
}
