package dev.hiveprep.report;

import dev.hiveprep.source.Span;
import java.util.List;

/** The variables that scripts need and set, by script. */
public record VariableTable(List<Row> rows, Report report) {
  /**
   * One variable of one script.
   *
   * @param passedBy the flags, launcher lines and config lines that give it a value
   */
  public record Row(
      String script,
      String name,
      String namespace,
      int uses,
      boolean setByScript,
      List<Span> passedBy) {}
}
