package dev.hiveprep.source;

import java.util.Arrays;

/**
 * Finds any of a few ASCII words, in any case, in one pass and with no copy of the text. Each word
 * has at least two characters.
 */
public final class WordSearch {
  private static final int BITS = 5;
  private static final int LOW_BITS = (1 << BITS) - 1;

  private final String[] words;

  private final int shortest;

  /**
   * How far a word's end can lie beyond a pair of characters, as in Wu and Manber's search. It goes
   * by their low bits, which are the same in both cases of a letter.
   */
  private final byte[] shifts = new byte[1 << (2 * BITS)];

  public WordSearch(String... words) {
    this.words = words.clone();
    int length = Byte.MAX_VALUE;
    for (String word : words) {
      length = Math.min(length, word.length());
    }
    shortest = length;
    Arrays.fill(shifts, (byte) (shortest - 1));
    for (int end = 1; end < shortest; end++) {
      for (String word : words) {
        shifts[pair(word.charAt(end - 1), word.charAt(end))] = (byte) (shortest - 1 - end);
      }
    }
  }

  public boolean occursIn(String text) {
    return indexIn(text, 0) >= 0;
  }

  /** Where the first word starts at or after an offset, or -1. */
  public int indexIn(String text, int from) {
    for (int end = from + shortest - 1, length = text.length(); end < length; ) {
      int shift = shifts[pair(text.charAt(end - 1), text.charAt(end))];
      if (shift == 0 && startsAt(text, end - shortest + 1)) {
        return end - shortest + 1;
      }
      end += shift == 0 ? 1 : shift;
    }
    return -1;
  }

  private boolean startsAt(String text, int offset) {
    int first = text.charAt(offset) & LOW_BITS;
    for (String word : words) {
      if ((word.charAt(0) & LOW_BITS) == first
          && text.regionMatches(true, offset, word, 0, word.length())) {
        return true;
      }
    }
    return false;
  }

  private static int pair(char first, char second) {
    return (first & LOW_BITS) << BITS | (second & LOW_BITS);
  }
}
