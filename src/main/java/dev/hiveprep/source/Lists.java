package dev.hiveprep.source;

import java.util.Collections;
import java.util.List;

public final class Lists {
  private Lists() {}

  /** Most lists of a statement's facts are empty, and a loop over a wrapper costs twice as much. */
  public static <T> List<T> readOnly(List<T> list) {
    return list.isEmpty() ? List.of() : Collections.unmodifiableList(list);
  }
}
