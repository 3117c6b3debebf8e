package dev.hiveprep.syntax;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of Hive releases that behave differently, oldest first. */
public enum HiveVersion {
  LEGACY("before 2.2"),
  V2_3("2.3"),
  V3_1("3.1"),
  V4_0("4.0");

  private final String label;

  HiveVersion(String label) {
    this.label = label;
  }

  /** The line that a release such as {@code 3.1.3-amzn-21} belongs to; null if it is no release. */
  public static @Nullable HiveVersion of(String release) {
    Matcher number = Pattern.compile("(\\d{1,3})(?:\\.(\\d{1,3}))?([.-].*)?").matcher(release);
    if (!number.matches()) {
      return release.equals("legacy") ? LEGACY : null;
    }
    int major = Integer.parseInt(number.group(1));
    if (major == 2) {
      return number.group(2) != null && Integer.parseInt(number.group(2)) < 2 ? LEGACY : V2_3;
    }
    return major < 2 ? LEGACY : major == 3 ? V3_1 : V4_0;
  }

  /** What follows the word "Hive" in messages. */
  public String label() {
    return label;
  }

  public boolean isAtLeast(HiveVersion other) {
    return compareTo(other) >= 0;
  }
}
