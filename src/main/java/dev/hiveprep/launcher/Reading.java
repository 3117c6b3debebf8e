package dev.hiveprep.launcher;

import dev.hiveprep.client.Launch;
import dev.hiveprep.diagnostic.Diagnostic;
import java.util.List;

/** What a launcher starts, and what is wrong with the launcher itself. */
public record Reading(List<Launch> launches, List<Diagnostic> diagnostics) {
  public static final Reading EMPTY = new Reading(List.of(), List.of());

  public boolean isEmpty() {
    return launches.isEmpty() && diagnostics.isEmpty();
  }
}
