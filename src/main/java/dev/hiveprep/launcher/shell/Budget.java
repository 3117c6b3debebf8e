package dev.hiveprep.launcher.shell;

/** Keeps the work on a script linear in its length, whatever its loops and functions do. */
final class Budget {
  /** What one command counts for, in characters. */
  static final int COMMAND = 40;

  private static final int BASE = 8_000_000;
  private static final int PER_CHARACTER = 24;

  /** Ends the reading of a script. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    Exhausted() {
      super(null, null, false, false);
    }
  }

  private final int longestValue;
  private long left;

  Budget(int scriptLength) {
    longestValue = Math.max(1 << 18, scriptLength);
    left = BASE + (long) PER_CHARACTER * scriptLength;
  }

  void spend(long work) {
    left -= work;
    if (left < 0) {
      throw new Exhausted();
    }
  }

  /** A longer value is unknown. */
  int longestValue() {
    return longestValue;
  }
}
