package dev.hiveprep.report;

import java.io.IOException;
import java.io.Writer;

/** The forms that a report is printed in. */
public enum Format {
  TEXT,
  CONCISE,
  JSON,
  SARIF,
  GITHUB,
  CHECKSTYLE;

  /** True if the report is one document, so that nothing else may be printed beside it. */
  public boolean isDocument() {
    return this == JSON || this == SARIF || this == CHECKSTYLE;
  }

  /** Writes the launches and the findings; the closing count is {@link Summary}'s. */
  public void write(Report report, Style style, Writer out) throws IOException {
    switch (this) {
      case TEXT -> new TextReport(style, out).write(report);
      case CONCISE -> new TextReport(style, out).writeConcise(report);
      case JSON -> new JsonReport(style, out).write(report);
      case SARIF -> new SarifReport(style, out).write(report);
      case GITHUB -> GithubReport.write(report, style, out);
      case CHECKSTYLE -> CheckstyleReport.write(report, out);
    }
  }
}
