package dev.hiveprep.source;

import org.jspecify.annotations.Nullable;

/**
 * A run of characters with one origin.
 *
 * @param written where somebody typed them
 * @param expansion the outermost reference that brought them here, if any
 * @param unknownLabel for a value that is supplied but unknown, how reports show it
 */
record Piece(
    int length,
    Span written,
    @Nullable Expansion expansion,
    @Nullable String unknownLabel,
    boolean secret) {

  /** True where each character has its own place in {@code written}. */
  boolean isVerbatim() {
    return unknownLabel == null && length == written.length();
  }

  Span written(int from, int to) {
    return isVerbatim()
        ? written.file().span(written.start() + from, written.start() + to)
        : written;
  }

  Piece slice(int from, int to) {
    return to - from == length
        ? this
        : new Piece(to - from, written(from, to), expansion, unknownLabel, secret);
  }

  @SuppressWarnings("ReferenceEquality") // Two uses of one variable are two expansions.
  boolean isContinuedBy(Piece next) {
    return isVerbatim()
        && next.isVerbatim()
        && written.end() == next.written.start()
        && written.file() == next.written.file()
        && expansion == next.expansion
        && secret == next.secret;
  }

  Piece joinedWith(Piece next) {
    return new Piece(length + next.length, written.through(next.written), expansion, null, secret);
  }
}
