package dev.hiveprep.variable;

import java.util.Locale;

/** Where Hive keeps a variable. */
public enum Namespace {
  HIVEVAR,
  HIVECONF,
  SYSTEM,
  ENV;

  private final String id = name().toLowerCase(Locale.ROOT);
  private final String prefix = id + ":";

  public String id() {
    return id;
  }

  public String prefix() {
    return prefix;
  }
}
