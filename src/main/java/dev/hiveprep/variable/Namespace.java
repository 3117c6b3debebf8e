package dev.hiveprep.variable;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Where Hive keeps a variable. */
public enum Namespace {
  HIVEVAR,
  HIVECONF,
  SYSTEM,
  ENV;

  private final String id = name().toLowerCase(Locale.ROOT);
  private final String prefix = id + ":";

  public static List<String> ids() {
    return Stream.of(values()).map(Namespace::id).toList();
  }

  public String id() {
    return id;
  }

  public String prefix() {
    return prefix;
  }
}
