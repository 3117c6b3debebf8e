package dev.hiveprep.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Looks up rows in a table without parsing all of it. The table has a heading, tabs between its
 * cells, a line feed after every row, and its rows in the order of their first cells.
 */
public final class SortedRows {
  private final String text;
  private final int firstRow;

  public SortedRows(String text) {
    this.text = text;
    this.firstRow = rowAfter(0);
  }

  public Set<String> names() {
    Set<String> names = new HashSet<>();
    for (int row = firstRow; row < text.length(); row = rowAfter(row)) {
      names.add(nameAt(row));
    }
    return names;
  }

  /** The cells of each row whose first cell is this name. */
  public List<List<String>> named(String name) {
    List<List<String>> rows = new ArrayList<>();
    for (int row = firstRowFrom(name);
        row < text.length() && nameAt(row).equals(name);
        row = rowAfter(row)) {
      rows.add(List.of(text.substring(row, rowAfter(row) - 1).split("\t", -1)));
    }
    return rows;
  }

  private int firstRowFrom(String name) {
    int low = firstRow;
    int high = text.length();
    while (low < high) {
      int row = text.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
      if (nameAt(row).compareTo(name) < 0) {
        low = rowAfter(row);
      } else {
        high = row;
      }
    }
    return low;
  }

  private String nameAt(int row) {
    return text.substring(row, text.indexOf('\t', row));
  }

  private int rowAfter(int offset) {
    return text.indexOf('\n', offset) + 1;
  }
}
