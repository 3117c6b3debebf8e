package dev.hiveprep.cli;

import dev.hiveprep.config.Options;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.LongSupplier;

/** A count that overwrites itself on a terminal, once a job has taken a while. */
final class ProgressLine implements Options.Progress {
  private static final long FIRST_AFTER_MILLIS = 1000;
  private static final long EVERY_MILLIS = 100;

  private final PrintStream terminal;
  private final LongSupplier clock;
  private long due;
  private int shownLength;

  ProgressLine(OutputStream terminal, LongSupplier clock) {
    this.terminal = new PrintStream(terminal, true, StandardCharsets.UTF_8);
    this.clock = clock;
    this.due = clock.getAsLong() + FIRST_AFTER_MILLIS;
  }

  @Override
  public synchronized void advanced(int done, int total) {
    long now = clock.getAsLong();
    if (now >= due) {
      due = now + EVERY_MILLIS;
      show("Checking: " + done + " of " + total);
    }
  }

  synchronized void clear() {
    if (shownLength > 0) {
      show("");
    }
  }

  private void show(String line) {
    terminal.print("\r" + line + " ".repeat(Math.max(shownLength - line.length(), 0)) + "\r");
    shownLength = line.length();
  }
}
