package dev.hiveprep.rule.select;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Diagnostic.Note;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.diagnostic.RuleId.Trait;
import dev.hiveprep.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Several launches of one script find the same fault: the gravest stands, with all their notes. */
final class MergedFindings {
  private static final int MOST_NOTES = 6;

  private static final class Fault {
    Diagnostic finding;
    final Set<Span> launches = new LinkedHashSet<>();
    final Set<String> shapes = new HashSet<>();

    Fault(Diagnostic finding) {
      this.finding = finding;
      count(finding);
    }

    void count(Diagnostic same) {
      launches.addAll(same.context().launches());
      shapes.addAll(same.context().shapes());
    }
  }

  private final Map<Span, List<Fault>> byPlace = new HashMap<>();

  void add(Diagnostic finding) {
    List<Fault> here = byPlace.computeIfAbsent(finding.span(), span -> new ArrayList<>(1));
    here.removeIf(
        other -> other.finding.rule() == finding.rule() && isGraver(finding, other.finding));
    for (Fault other : here) {
      if (other.finding.rule() != finding.rule()) {
        continue;
      }
      if (isGraver(other.finding, finding)) {
        return;
      }
      if (!finding.rule().has(Trait.SEVERAL_AT_ONE_PLACE)
          || other.finding.message().equals(finding.message())) {
        other.finding = merge(other.finding, finding);
        other.count(finding);
        return;
      }
    }
    here.add(new Fault(finding));
  }

  List<Diagnostic> all() {
    List<Diagnostic> all = new ArrayList<>();
    for (List<Fault> here : byPlace.values()) {
      for (Fault fault : here) {
        all.add(fault.finding.inLaunches(List.copyOf(fault.launches)).withShapes(fault.shapes));
      }
    }
    return all;
  }

  private static boolean isGraver(Diagnostic one, Diagnostic other) {
    return one.severity().compareTo(other.severity()) < 0;
  }

  private static Diagnostic merge(Diagnostic kept, Diagnostic other) {
    Diagnostic merged = isSameSureFix(kept.fix(), other.fix()) ? kept : kept.withUnsureFix();
    for (Note note : other.notes()) {
      if (merged.notes().size() < MOST_NOTES
          && merged.notes().stream().noneMatch(own -> own.span().equals(note.span()))) {
        merged = merged.withNote(note.span(), note.message());
      }
    }
    return merged;
  }

  private static boolean isSameSureFix(@Nullable Fix one, @Nullable Fix other) {
    return one != null
        && other != null
        && other.sure()
        && one.edits().get(0).replacement().equals(other.edits().get(0).replacement());
  }
}
