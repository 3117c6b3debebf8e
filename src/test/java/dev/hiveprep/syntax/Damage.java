package dev.hiveprep.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Damages statements as a slip of the hand would. */
public final class Damage {
  private Damage() {}

  /** The statement with one token dropped, doubled, moved, or taken from another statement. */
  public static String to(String sql, String other, Random random) {
    List<String> words = words(sql);
    List<String> foreign = words(other);
    int at = random.nextInt(words.size());
    String stranger = foreign.get(random.nextInt(foreign.size()));
    switch (random.nextInt(5)) {
      case 0 -> words.remove(at);
      case 1 -> words.add(at, words.get(at));
      case 2 -> Collections.swap(words, at, Math.min(at + 1, words.size() - 1));
      case 3 -> words.set(at, stranger);
      default -> words.add(at, stranger);
    }
    return String.join(" ", words);
  }

  static List<String> words(String sql) {
    Tokens tokens = Tokens.of(sql);
    List<String> words = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      words.add(tokens.text(i));
    }
    return words;
  }
}
