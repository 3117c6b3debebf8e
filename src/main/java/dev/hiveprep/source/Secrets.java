package dev.hiveprep.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows which names hold secrets, and hides secrets that are written out in a line. */
public final class Secrets {
  private static final String[] WORDS = {
    "password", "passwd", "pwd", "secret", "token", "credential", "accesskey"
  };

  private Secrets() {}

  /** True if the text has one of the telling words, in any case and with any separator. */
  public static boolean isSecretName(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    for (String word : WORDS) {
      if (lower.contains(word)) {
        return true;
      }
    }
    return (lower.contains("key") || lower.contains("pass"))
        && Patterns.TWO_WORDS.matcher(lower).find();
  }

  /** The words of a command line, each as long as it was. Their bounds leave nothing to guess. */
  public static List<String> maskWords(List<String> words, boolean beeline) {
    List<String> masked = new ArrayList<>();
    boolean secretIsNext = false;
    for (String word : words) {
      int equals = word.indexOf('=');
      String name = equals < 0 ? word : word.substring(0, equals);
      boolean secretName =
          name.indexOf('/') < 0
              && name.indexOf(' ') < 0
              && !name.endsWith("-file")
              && isSecretName(name);
      boolean value = secretIsNext && !word.equals("=") && !word.matches("--\\w.*|-[a-z]");
      boolean password = beeline && word.startsWith("-p");
      int kept = value ? 0 : password ? 2 : secretName && equals > 0 ? equals + 1 : word.length();
      masked.add(mask(word.substring(0, kept)) + "*".repeat(word.length() - kept));
      secretIsNext =
          word.equals("=")
              ? secretIsNext
              : !value && (password ? word.length() == 2 : secretName && equals < 0);
    }
    return masked;
  }

  /** The line with each character of each secret turned into an asterisk. */
  public static String mask(String line) {
    boolean named = isSecretName(line);
    if (!named && !line.contains("-p") && !line.contains("@") && !line.contains("!connect")) {
      return line;
    }
    StringBuilder masked = new StringBuilder(line);
    if (named) {
      for (Pattern pair : Patterns.PAIRS) {
        Matcher found = pair.matcher(line);
        for (int from = 0; found.find(from); from = found.end("name")) {
          if (isSecretName(found.group("name"))) {
            hide(masked, found);
          }
        }
      }
    }
    boolean beeline = Patterns.BEELINE_LINE.matcher(line).find();
    for (Pattern password : beeline ? Patterns.UNDER_BEELINE : Patterns.ANYWHERE) {
      for (Matcher found = password.matcher(line); found.find(); ) {
        hide(masked, found);
      }
    }
    return masked.toString();
  }

  private static void hide(StringBuilder masked, Matcher found) {
    if (!Patterns.PLACEHOLDER.matcher(found.group("value")).matches()) {
      for (int i = found.start("value"); i < found.end("value"); i++) {
        masked.setCharAt(i, '*');
      }
    }
  }

  /** Compiled only once a line may hold a secret. */
  private static final class Patterns {
    private static final String NAME = "(?<![\\w.:-])(?<name>[\\w.:-]++)";
    private static final String SECRET_NAME =
        "(?=[\\w.:-]{0,200}?(?i:pass|pwd|secret|token|credential|key))" + NAME;
    private static final String QUOTED = "(?<quote>['\"])(?<value>.*?)(?<!\\\\)(?:\\k<quote>|$)";

    static final Pattern TWO_WORDS =
        Pattern.compile("(access|account|api|private)[^a-z0-9]?key|[._-]pass(?![a-z0-9._-])");
    static final Pattern PLACEHOLDER =
        Pattern.compile("['\"]?(\\$?[{<][\\w.:-]+[}>]|\\$[A-Z_]+)['\"]?\\s*");
    static final Pattern[] PAIRS = {
      Pattern.compile(
          "(?i)\\bset\\s+" + SECRET_NAME + "(?:\\s*=\\s*|\\s+)(?<value>.*?)(?=(?<!\\\\);|$)"),
      Pattern.compile("(?<=[;?#&])" + SECRET_NAME + "=(?<value>[^;?#'\"]+)"),
      Pattern.compile(
          "(?<![\\w-])(?=--)"
              + SECRET_NAME
              + "(?<!-file)\\s+(?<value>'[^']*'|\"[^\"]*\"|[^\\s-]\\S*)"),
      Pattern.compile(
          "(?:-d|define|hivevar|hiveconf) " + SECRET_NAME + " ?= ?(?<value>.*?)(?= -|$)"),
      Pattern.compile("(?<quote>['\"])" + SECRET_NAME + "=(?<value>.*?)(?:\\k<quote>|$)"),
      Pattern.compile(SECRET_NAME + "['\"]?\\s*[=:]\\s*" + QUOTED),
      Pattern.compile(SECRET_NAME + "=(?<value>[^\\s;<'\"\\]]+)"),
      Pattern.compile("^[\\s-]*" + SECRET_NAME + "\\s*[=:]\\s+(?<value>\\S.*)"),
      Pattern.compile("<" + SECRET_NAME + ">(?<value>[^<]+)"),
      Pattern.compile(SECRET_NAME + "\\s*</name>\\s*<value>(?<value>[^<]+)"),
    };
    static final Pattern BEELINE_LINE = Pattern.compile("(?i)beeline|jdbc|mysql|-[un] |^\\W*-p");
    private static final Pattern IN_URL =
        Pattern.compile("://[^\\s/:@]*+:(?<value>[^\\s@]{1,200})@");
    static final Pattern[] ANYWHERE = {IN_URL};
    static final Pattern[] UNDER_BEELINE = {
      IN_URL,
      Pattern.compile("(?<![\\w-])-p['\"]?[\\s,=]*" + QUOTED),
      Pattern.compile("(?<![\\w-])-p[\\s,=]*+(?<value>[^\\s'\"-]\\S*)"),
      Pattern.compile("!connect\\s+\\S+\\s+\\S+\\s+(?<value>\\S+)"),
    };
  }
}
