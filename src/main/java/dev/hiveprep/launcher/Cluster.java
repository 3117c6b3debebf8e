package dev.hiveprep.launcher;

import dev.hiveprep.client.Launch;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.HiveVersion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a launcher says of the cluster that will run its scripts. */
public record Cluster(@Nullable HiveVersion version, List<Setting> settings) {
  public static final Cluster UNKNOWN = new Cluster(null, List.of());

  /** Stands for the settings of a hive-site.xml that the launcher names but does not hold. */
  public static Setting siteFile(Text path) {
    return new Setting(String.valueOf(Text.UNKNOWN), path);
  }

  public Launch running(Launch launch) {
    return launch.withVersion(version).withSettings(settings);
  }
}
