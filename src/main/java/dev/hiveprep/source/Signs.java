package dev.hiveprep.source;

/**
 * The ASCII signs that a text holds, as a set of bits; one more stands for all beyond ASCII. Most
 * searches are for a sign that is not there, and one pass answers them all.
 */
final class Signs {
  /** In every set, so that none is 0. */
  private static final int FOUND = 1;

  private static final int BEYOND_ASCII = 128;
  private static final int[] BITS = new int[BEYOND_ASCII + 1];

  static {
    String signs = "!\"#$%&'()*+-./:;<=>?@[\\]^`{|}~\u0080";
    for (int i = 0; i < signs.length(); i++) {
      BITS[signs.charAt(i)] = FOUND << (i + 1);
    }
  }

  private Signs() {}

  static int in(String text) {
    int signs = FOUND;
    for (int i = 0, length = text.length(); i < length; i++) {
      char c = text.charAt(i);
      signs |= BITS[c < BEYOND_ASCII ? c : BEYOND_ASCII];
    }
    return signs;
  }

  static boolean meet(int one, int other) {
    return (one & other) != FOUND;
  }
}
