package dev.hiveprep.job.check;

import dev.hiveprep.job.run.FoundLaunch;
import dev.hiveprep.job.run.Outcome;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What came of one launch, or of one script by itself.
 *
 * @param file the launcher, or the script
 * @param launch null for a script by itself
 * @param reads the files that it read, and whatever else it depends on
 */
public record FileOutcome(
    Path file, @Nullable FoundLaunch launch, Outcome outcome, Set<Object> reads) {
  public RunKey key() {
    return new RunKey(file, launch);
  }

  /** False for a file that was passed over, or could not be read. */
  public boolean ranScripts() {
    return launch != null || !outcome.scripts().isEmpty();
  }
}
