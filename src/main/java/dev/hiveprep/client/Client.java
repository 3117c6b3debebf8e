package dev.hiveprep.client;

import java.util.Locale;

/** The programs that run a Hive script. */
public enum Client {
  HIVE("the Hive CLI"),
  BEELINE("Beeline"),
  SPARK("spark-sql");

  private final String label;

  Client(String label) {
    this.label = label;
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name in messages. */
  public String label() {
    return label;
  }
}
