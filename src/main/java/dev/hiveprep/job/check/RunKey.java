package dev.hiveprep.job.check;

import dev.hiveprep.job.run.FoundLaunch;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One launch of a launcher, or with no launch, a script by itself. */
public record RunKey(Path file, @Nullable FoundLaunch launch) {}
