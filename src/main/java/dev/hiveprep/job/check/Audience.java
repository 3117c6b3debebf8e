package dev.hiveprep.job.check;

import dev.hiveprep.job.run.FoundLaunch;
import dev.hiveprep.job.run.Observers;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Says who follows each launch or script of a check. It is asked from several threads. */
public interface Audience {
  /** The file is the launcher, or with no launch the script. */
  Observers of(Path file, @Nullable FoundLaunch launch);
}
