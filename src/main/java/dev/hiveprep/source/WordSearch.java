package dev.hiveprep.source;

import java.util.Arrays;

/** Finds any of a few ASCII words, in any case, in one pass. Each has at least two characters. */
public final class WordSearch {
  private static final int BITS = 5;
  private static final int LOW_BITS = (1 << BITS) - 1;
  private static final int PAIRS = 1 << (2 * BITS);
  private static final int[] NONE = {};

  private final String[] words;

  /**
   * A bit for each word that opens with a pair of characters. It goes by their low bits, which are
   * the same in both cases of a letter.
   */
  private final long[] openings = new long[PAIRS];

  public WordSearch(String... words) {
    this.words = words.clone();
    for (int i = 0; i < words.length; i++) {
      openings[pair(words[i].charAt(0), words[i].charAt(1))] |= 1L << i;
    }
  }

  public boolean occursIn(String text) {
    return startsIn(text).length > 0;
  }

  /** Each offset at which a word starts, in order. */
  @SuppressWarnings("deprecation") // Only the low bits count, and charAt takes three times as long.
  public int[] startsIn(String text) {
    byte[] low = new byte[text.length()];
    text.getBytes(0, low.length, low, 0);
    int[] starts = NONE;
    int count = 0;
    for (int at = candidate(low, 0); at >= 0; at = candidate(low, at + 1)) {
      if (startsAt(text, low, at)) {
        starts = count < starts.length ? starts : Arrays.copyOf(starts, 2 * count + 1);
        starts[count++] = at;
      }
    }
    return count == starts.length ? starts : Arrays.copyOf(starts, count);
  }

  private int candidate(byte[] low, int from) {
    long[] opening = openings;
    int pair = from < low.length ? low[from] : 0;
    for (int at = from + 1; at < low.length; at++) {
      pair = (pair << BITS | (low[at] & LOW_BITS)) & (PAIRS - 1);
      if (opening[pair] != 0) {
        return at - 1;
      }
    }
    return -1;
  }

  private boolean startsAt(String text, byte[] low, int at) {
    long possible = openings[pair(low[at], low[at + 1])];
    for (int i = 0; i < words.length; i++) {
      if ((possible >>> i & 1) != 0
          && mayEndLike(words[i], low, at)
          && text.regionMatches(true, at, words[i], 0, words[i].length())) {
        return true;
      }
    }
    return false;
  }

  private static int pair(int first, int second) {
    return (first & LOW_BITS) << BITS | (second & LOW_BITS);
  }

  private static boolean mayEndLike(String word, byte[] low, int at) {
    int last = at + word.length() - 1;
    return last < low.length && ((low[last] ^ word.charAt(word.length() - 1)) & LOW_BITS) == 0;
  }
}
