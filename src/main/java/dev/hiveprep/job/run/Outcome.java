package dev.hiveprep.job.run;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Unchecked;
import dev.hiveprep.report.InternalFault;
import dev.hiveprep.rule.Directives;
import dev.hiveprep.source.InputException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What checking one launch, or one script by itself, came to. It holds no script's text but through
 * its findings, so that thousands fit in memory.
 *
 * @param scripts the names of the script files that were read
 * @param followed false if the main script could not be read
 * @param unchecked what went unchecked, each thing equal to itself in every launch
 */
public record Outcome(
    List<Diagnostic> findings,
    List<String> failures,
    Set<String> scripts,
    List<Directives> directives,
    boolean followed,
    Map<Unchecked, Set<?>> unchecked) {
  public Outcome(
      List<Diagnostic> findings,
      List<String> failures,
      Set<String> scripts,
      List<Directives> directives,
      boolean followed) {
    this(findings, failures, scripts, directives, followed, Map.of());
  }

  public static Outcome failure(String message) {
    return new Outcome(List.of(), List.of(message), Set.of(), List.of(), false);
  }

  /** Keeps one input's trouble from stopping the others. */
  public static Outcome guarded(String name, Supplier<Outcome> work) {
    try {
      return work.get();
    } catch (RuntimeException | VirtualMachineError e) {
      return failure(name, e);
    }
  }

  static Outcome failure(String name, Throwable trouble) {
    return failure(
        trouble instanceof InputException
            ? String.valueOf(trouble.getMessage())
            : name + ": " + InternalFault.describe(trouble));
  }

  /** This outcome with only some of its findings, and the scripts and comments of these files. */
  public Outcome confinedTo(Set<String> names, Predicate<Diagnostic> kept) {
    Set<String> shared = new HashSet<>(scripts);
    shared.retainAll(names);
    return new Outcome(
        findings.stream().filter(kept).toList(),
        List.of(),
        shared,
        directives.stream().filter(comments -> names.contains(comments.fileName())).toList(),
        followed);
  }

  /** Some of the findings, with the comments that may hide them, and nothing that is counted. */
  public Outcome partly(Predicate<Diagnostic> kept) {
    List<Diagnostic> some = findings.stream().filter(kept).toList();
    List<Directives> comments =
        some.isEmpty() ? List.of() : directives.stream().map(all -> all.covering(some)).toList();
    return new Outcome(some, List.of(), Set.of(), comments, followed);
  }

  public Outcome withFindings(List<Diagnostic> others) {
    return new Outcome(others, failures, scripts, directives, followed, unchecked);
  }
}
