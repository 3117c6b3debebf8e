package dev.hiveprep.syntax;

import org.jspecify.annotations.Nullable;

/**
 * What decides how Hive's parser reads a statement.
 *
 * @param version null where it is unknown
 * @param laterWordsReserved false under {@code hive.support.sql11.reserved.keywords=false}
 */
public record Dialect(@Nullable HiveVersion version, Quoting quoting, boolean laterWordsReserved) {

  /** The values of {@code hive.support.quoted.identifiers}. */
  public enum Quoting {
    /** Backticks hold a pattern of column names. */
    NONE,
    /** Backticks hold any name. This is Hive's default. */
    COLUMN,
    /** From Hive 4: double quotes hold a name too, and no longer a string. */
    STANDARD
  }

  /** A version with Hive's default settings. */
  public static Dialect of(@Nullable HiveVersion version) {
    return new Dialect(version, Quoting.COLUMN, true);
  }
}
