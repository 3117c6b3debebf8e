package dev.hiveprep.launcher;

import dev.hiveprep.syntax.HiveVersion;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which Hive each Amazon EMR release ships. */
public final class EmrReleases {
  private EmrReleases() {}

  /** For a label such as {@code emr-6.15.0} or {@code 6.15}; null for one that we don't know. */
  public static @Nullable HiveVersion hiveVersion(String label) {
    Matcher release = Pattern.compile("(?:emr-)?(\\d)\\.(\\d{1,3})([.-].*)?").matcher(label);
    if (!release.matches()) {
      return null;
    }
    return switch (release.group(1)) {
      case "4" -> HiveVersion.LEGACY;
      case "5" -> Integer.parseInt(release.group(2)) < 8 ? HiveVersion.LEGACY : HiveVersion.V2_3;
      case "6", "7" -> HiveVersion.V3_1;
      default -> null;
    };
  }
}
