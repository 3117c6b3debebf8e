package dev.hiveprep.launcher.emr;

import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A steps file in a repository often goes through envsubst, sed or Terraform first. Outside SQL, a
 * placeholder that can't be Hive's is taken to be theirs.
 */
final class Placeholders {
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "\\$\\{(?!hivevar:|hiveconf:|system:)([^}]{1,200})}|\\$[A-Za-z_]\\w*|<[\\w -]{1,80}>");

  private Placeholders() {}

  static List<Text> masked(List<Text> args) {
    Set<String> defined = new HashSet<>();
    for (Text arg : args) {
      defined.add(arg.string().split("=", 2)[0]);
    }
    List<Text> masked = new ArrayList<>();
    String before = "";
    for (Text arg : args) {
      masked.add(before.equals("-e") || before.equals("-c") ? arg : masked(arg, defined));
      before = arg.string();
    }
    return masked;
  }

  private static Text masked(Text arg, Set<String> defined) {
    Text.Builder masked = new Text.Builder();
    int copied = 0;
    for (Matcher found = PLACEHOLDER.matcher(arg.string()); found.find(); ) {
      String name = found.group(1);
      if (name == null || !defined.contains(name) || arg.string().startsWith(name + "=")) {
        Text placeholder = arg.slice(found.start(), found.end());
        masked.append(arg, copied, found.start());
        masked.append(Text.unknown(placeholder.toString(), placeholder.site()));
        copied = found.end();
      }
    }
    return masked.append(arg, copied, arg.length()).build();
  }
}
