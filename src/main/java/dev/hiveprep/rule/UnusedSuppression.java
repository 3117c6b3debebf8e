package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.rule.Directives.Suppression;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Applies the ignore comments of a whole job, and reports those that hide nothing in any launch.
 */
public final class UnusedSuppression {
  private final Map<SourceFile, Map<RuleId, NavigableMap<Integer, Suppression>>> byStart =
      new HashMap<>();
  private final Map<Span, Suppression> all = new HashMap<>();
  private final Map<Span, Diagnostic> faults = new HashMap<>();
  private final Set<Span> used = new HashSet<>();

  private UnusedSuppression(Collection<Directives> comments) {
    for (Directives directives : comments) {
      directives.faults().forEach(fault -> faults.put(fault.span(), fault));
      for (Suppression suppression : directives.suppressions()) {
        all.put(suppression.at(), suppression);
        byStart
            .computeIfAbsent(suppression.covered().file(), file -> new HashMap<>())
            .computeIfAbsent(suppression.rule(), rule -> new TreeMap<>())
            .merge(
                suppression.covered().start(),
                suppression,
                (a, b) -> a.covered().end() >= b.covered().end() ? a : b);
      }
    }
  }

  /** The findings that are not suppressed, and those of this rule. */
  public static List<Diagnostic> apply(Collection<Directives> comments, List<Diagnostic> findings) {
    UnusedSuppression job = new UnusedSuppression(comments);
    List<Diagnostic> kept = job.unsuppressed(findings);
    List<Diagnostic> own = new ArrayList<>(job.faults.values());
    for (Suppression suppression : job.all.values()) {
      // Only a Maven build can tell whether a script is filtered.
      boolean judged =
          suppression.rule() != RuleId.UNUSED_SUPPRESSION
              && suppression.rule() != RuleId.FILTERED_VARIABLE;
      if (judged && !job.used.contains(suppression.at())) {
        own.add(
            Diagnostic.warning(
                    RuleId.UNUSED_SUPPRESSION,
                    suppression.at(),
                    "there is no " + suppression.rule().id() + " finding here to ignore")
                .withHelp("remove it from the comment"));
      }
    }
    kept.addAll(job.unsuppressed(own));
    return kept;
  }

  private List<Diagnostic> unsuppressed(List<Diagnostic> findings) {
    List<Diagnostic> kept = new ArrayList<>();
    for (Diagnostic finding : findings) {
      NavigableMap<Integer, Suppression> candidates =
          byStart.getOrDefault(finding.span().file(), Map.of()).get(finding.rule());
      int at = finding.span().start();
      // Only a comment for the whole file, which comes first, reaches past a later one's start.
      boolean byFile = candidates != null && hides(candidates.floorEntry(0), at);
      boolean byStatement = candidates != null && hides(candidates.floorEntry(at), at);
      if (!byFile && !byStatement) {
        kept.add(finding);
      }
    }
    return kept;
  }

  private boolean hides(Map.@Nullable Entry<Integer, Suppression> entry, int offset) {
    if (entry == null || entry.getValue().covered().end() < offset) {
      return false;
    }
    used.add(entry.getValue().at());
    return true;
  }
}
