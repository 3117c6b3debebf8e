package dev.hiveprep.report;

import java.util.List;
import java.util.stream.Stream;

/**
 * How much a job checked, and how much it left out.
 *
 * @param idleFolders the named folders that hold no script and no launcher
 */
public record Counts(
    int scripts,
    int launches,
    int launchesNotFollowed,
    int sqlFilesPassedOver,
    int hiddenByBaseline,
    List<String> idleFolders) {
  public static Counts ofScripts(int scripts) {
    return new Counts(scripts, 0, 0, 0, 0, List.of());
  }

  Counts plus(Counts more) {
    return new Counts(
        scripts + more.scripts,
        launches + more.launches,
        launchesNotFollowed + more.launchesNotFollowed,
        sqlFilesPassedOver + more.sqlFilesPassedOver,
        hiddenByBaseline + more.hiddenByBaseline,
        Stream.concat(idleFolders.stream(), more.idleFolders.stream()).toList());
  }
}
