package dev.hiveprep.source;

import java.util.Locale;
import java.util.Set;

/** Which names of variables, settings and options hold secrets. */
public final class SecretNames {
  private static final String[] WORDS = {
    "password", "passwd", "pwd", "passphrase", "passcode", "secret", "token", "credential"
  };
  private static final String[] KINDS_OF_KEY = {
    "access", "account", "api", "private", "encryption", "shared", "signing"
  };

  /** These make a name tell about a secret, as in password_file or token_type. */
  private static final Set<String> OTHER_ENDINGS =
      Set.of(
          "file",
          "path",
          "dir",
          "provider",
          "class",
          "enabled",
          "type",
          "table",
          "count",
          "date",
          "dt",
          "time",
          "changed");

  private static final Set<String> OTHER_PASSES =
      Set.of("bypass", "compass", "overpass", "surpass", "underpass");

  /** Every secret's name holds one of these, and most text holds none. */
  private static final WordSearch STEMS =
      new WordSearch("pass", "pw", "auth", "secret", "token", "credential", "key");

  private SecretNames() {}

  public static boolean isSecret(String name) {
    if (!STEMS.occursIn(name)) {
      return false;
    }
    String lower = name.toLowerCase(Locale.ROOT);
    if (!hasUnbrokenWord(lower)) {
      return false;
    }
    StringBuilder letters = new StringBuilder();
    int lastWord = 0;
    for (int i = 0; i < lower.length(); i++) {
      if (isLetterAt(lower, i)) {
        lastWord = isLetterAt(lower, i - 1) ? lastWord : letters.length();
        letters.append(lower.charAt(i));
      }
    }
    String last = letters.substring(lastWord);
    String joined = letters.toString();
    if (OTHER_ENDINGS.contains(last) || OTHER_PASSES.contains(last)) {
      return false;
    }
    return holdsAny(joined, WORDS, "")
        || holdsAny(joined, KINDS_OF_KEY, "key")
        || last.endsWith("pass")
        || last.endsWith("pw")
        || joined.endsWith("authuserinfo");
  }

  public static boolean occurIn(String text) {
    int end = 0;
    for (int stem : STEMS.startsIn(text)) {
      if (stem < end) {
        continue;
      }
      int start = stem;
      while (start > 0 && isPartOfName(text.charAt(start - 1))) {
        start--;
      }
      end = stem + 1;
      while (end < text.length() && isPartOfName(text.charAt(end))) {
        end++;
      }
      if (isSecret(text.substring(start, end))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPartOfName(char c) {
    return c < 128 && (Character.isLetterOrDigit(c) || "_.:-".indexOf(c) >= 0);
  }

  /** Two words that only spell one when joined, as in group_wd, make no secret. */
  private static boolean hasUnbrokenWord(String lower) {
    return lower.contains("pass")
        || lower.contains("pw")
        || lower.contains("auth")
        || holdsAny(lower, WORDS, "")
        || (lower.contains("key") && holdsAny(lower, KINDS_OF_KEY, ""));
  }

  private static boolean holdsAny(String text, String[] words, String ending) {
    for (String word : words) {
      if (text.contains(word.concat(ending))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLetterAt(String lower, int offset) {
    return offset >= 0 && lower.charAt(offset) >= 'a' && lower.charAt(offset) <= 'z';
  }
}
