package dev.hiveprep.source;

import java.util.Arrays;

/** Turns offsets into lines and columns in logarithmic time, however long the line. */
final class LineIndex {
  private final String content;
  private final Offsets lineStarts = new Offsets();
  private final Offsets lowSurrogates = new Offsets();

  LineIndex(String content) {
    this.content = content;
    lineStarts.add(0);
    for (int i = 0; i < content.length(); i++) {
      char c = content.charAt(i);
      if (c == '\n' || (c == '\r' && !content.startsWith("\n", i + 1))) {
        lineStarts.add(i + 1);
      } else if (Character.isLowSurrogate(c)) {
        lowSurrogates.add(i);
      }
    }
  }

  int count() {
    return lineStarts.size;
  }

  int lineOf(int offset) {
    return lineStarts.countBelow(offset + 1);
  }

  int columnOf(int offset) {
    int start = start(lineOf(offset));
    int pairs = lowSurrogates.countBelow(offset) - lowSurrogates.countBelow(start);
    return offset - start - pairs + 1;
  }

  int start(int line) {
    return lineStarts.values[line - 1];
  }

  int end(int line) {
    if (line == count()) {
      return content.length();
    }
    int next = start(line + 1);
    return content.startsWith("\r\n", next - 2) ? next - 2 : next - 1;
  }

  private static final class Offsets {
    private int[] values = new int[16];
    private int size;

    void add(int offset) {
      if (size == values.length) {
        values = Arrays.copyOf(values, size * 2);
      }
      values[size++] = offset;
    }

    int countBelow(int offset) {
      int found = Arrays.binarySearch(values, 0, size, offset);
      return found >= 0 ? found : -found - 1;
    }
  }
}
