package dev.hiveprep.client;

/** How a script reaches its client. Each client reads the ways differently. */
public enum Entry {
  /** {@code -f} or {@code -i}. */
  FILE,
  /** {@code -e}. */
  INLINE,
  STANDARD_INPUT,
  SOURCE,
  /** Beeline's {@code !run}. */
  RUN
}
