package dev.hiveprep.diagnostic;

import java.util.Locale;

/** How much a finding matters, the gravest first. */
public enum Severity {
  ERROR,
  WARNING,
  INFO;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
