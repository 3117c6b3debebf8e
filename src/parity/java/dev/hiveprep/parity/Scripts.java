package dev.hiveprep.parity;

import dev.hiveprep.syntax.Damage;
import dev.hiveprep.syntax.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random scripts and flags, made of the things that clients get wrong. */
final class Scripts {
  private static final List<String> NAMES = List.of("day", "db", "n", "job.name", "x_1");
  private static final List<String> NAMESPACES = List.of("", "", "hivevar:", "hiveconf:");
  private static final List<String> VALUES =
      List.of("7", "2024-03-05", "n", "s3://logs/in/", "a b", "k=v", "$2", "\\w", "ü", "");
  private static final List<String> COMMENTS =
      List.of("-- note", "-- don't", "-- a; b", "-- \"", "-- ${day}", "--");
  private static final List<String> ODD_LITERALS =
      List.of("';'", "'\\;'", "\"o'clock\"", "'\\''", "'--'", "'a\n-- b\nc'", "`;`", "/* ; */ 1");
  private static final List<String> ENDINGS =
      List.of(";\n", ";\n", ";\n", ";\n", ";\n\n", "; ", ";;\n", " ;\r\n");

  private final Random random;
  private final List<String> statements =
      Verdict.all().stream().map(Verdict::sql).filter(Scripts::isSql).toList();

  Scripts(long seed) {
    random = new Random(seed);
  }

  List<String> flags() {
    List<String> flags = new ArrayList<>();
    for (int i = random.nextInt(6); i > 0; i--) {
      flags.add(any(List.of("-d", "--define", "--hivevar")));
      flags.add(any(NAMES) + "=" + any(VALUES));
    }
    return flags;
  }

  /** SETs, references, comments and awkward strings. */
  String script() {
    StringBuilder script = new StringBuilder();
    for (int i = random.nextInt(8); i >= 0; i--) {
      script.append(random.nextInt(8) == 0 ? any(COMMENTS) + "\n" : "");
      script.append(command()).append(any(ENDINGS));
    }
    return script.toString();
  }

  /** One statement of any kind, damaged more often than not. */
  String statement() {
    String sql = any(statements);
    String damaged = random.nextInt(4) == 0 ? sql : Damage.to(sql, any(statements), random);
    return isSql(damaged) ? damaged : sql;
  }

  private String command() {
    return switch (random.nextInt(8)) {
      case 0, 1 -> "SET " + any(NAMESPACES) + any(NAMES) + any(List.of("=", " = ")) + any(VALUES);
      case 2 -> "set " + any(NAMESPACES) + any(NAMES) + "=v" + reference();
      case 3 -> "SELECT '" + reference() + "/" + reference() + "'\n  FROM t";
      case 4 -> "SELECT a" + any(List.of(" ", "\n", "\n  ")) + any(COMMENTS) + "\nFROM t";
      case 5 -> "SELECT " + any(ODD_LITERALS) + ", \"" + reference() + "\"";
      case 6 -> "SELECT a FROM t WHERE b = " + reference();
      default -> statement();
    };
  }

  private String reference() {
    String name = random.nextInt(10) == 0 ? "${" + any(NAMES) + "}" : any(NAMES);
    return any(List.of("${", "${", "${", "${", "${", "$${", "\\${", "${ "))
        + any(NAMESPACES)
        + name
        + "}";
  }

  /** False for what the CLI would run itself, so that no generated text is ever executed. */
  private static boolean isSql(String text) {
    return !text.contains(";")
        && !text.contains("!")
        && text.matches(
            "(?i)(select|from|with|insert|create|alter|drop|show|desc|merge|update|grant|revoke|load|explain|msck|repl|analyze|truncate)\\b.*");
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
