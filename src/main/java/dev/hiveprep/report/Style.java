package dev.hiveprep.report;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Severity;

/**
 * How much a report shows, and how.
 *
 * @param verbose true to show info findings, each folded warning and whole statements
 */
public record Style(boolean colour, boolean verbose, boolean showSecrets, FailOn failOn) {
  /** A finding that fails the job is always shown. */
  public boolean shows(Diagnostic diagnostic) {
    return verbose || diagnostic.severity() != Severity.INFO || failOn.includes(diagnostic);
  }

  String bold(String text) {
    return paint("1", text);
  }

  String faint(String text) {
    return paint("2", text);
  }

  String paint(Severity severity, String text) {
    return paint(
        severity == Severity.ERROR ? "1;31" : severity == Severity.WARNING ? "1;33" : "1;36", text);
  }

  String paint(String code, String text) {
    return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }
}
