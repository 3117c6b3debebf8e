package dev.hiveprep.source;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The ASCII signs that a text holds, as a set of bits; '?' stands for all beyond ASCII too. Most
 * searches are for a sign that is not there, and one pass answers them all.
 */
final class Signs {
  /** In every set, so that none is 0. */
  private static final int FOUND = 1;

  private static final int[] BITS = new int[256];

  static {
    String signs = "?!\"#$%&'()*+-./:;<=>@[\\]^`{|}~";
    for (int i = 0; i < signs.length(); i++) {
      BITS[signs.charAt(i)] = FOUND << (i + 1);
    }
    Arrays.fill(BITS, 128, BITS.length, BITS['?']);
  }

  private Signs() {}

  static int in(String text) {
    int signs = FOUND;
    for (byte character : text.getBytes(StandardCharsets.ISO_8859_1)) {
      signs |= BITS[character & 0xFF];
    }
    return signs;
  }

  static boolean meet(int one, int other) {
    return (one & other) != FOUND;
  }
}
