package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Diagnostic.Note;
import dev.hiveprep.diagnostic.NearName;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.rule.Absences.Absence;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.Definition.Origin;
import dev.hiveprep.variable.Namespace;
import dev.hiveprep.variable.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A reference that nobody gives a value. */
final class UnresolvedVariable implements Rule {
  private static final int MOST_NAMES_COMPARED = 200;

  private final Review review;
  private final Absences absences;
  private final Map<Namespace, List<String>> candidates = new HashMap<>();

  UnresolvedVariable(Review review, Absences absences) {
    this.review = review;
    this.absences = absences;
  }

  @Override
  public void finish() {
    absences.claim(review.passersAreKnown() ? this::reportNotPassed : this::reportDoubtful);
  }

  private boolean reportNotPassed(Variable variable, List<Absence> uses) {
    Variable near = nearest(variable);
    Note passer = review.circumstances().passer();
    for (Absence use : uses) {
      // The JVM may have been given any property, so only one that must be there is missed.
      if (variable.namespace() == Namespace.SYSTEM
          && !use.effect().equals(Absences.FAILS_TO_PARSE)) {
        continue;
      }
      Diagnostic finding =
          withGuess(
              use.finding(RuleId.UNRESOLVED_VARIABLE, Severity.ERROR, "has no value"), use, near);
      Definition meant = near == null ? null : review.scope().get(near);
      finding = meant == null ? finding.withHelp(howToPass(variable)) : finding;
      finding =
          meant != null && meant.origin() == Origin.FLAG
              ? finding.withNote(meant.at(), "or the slip is here")
              : finding;
      review.finding(
          passer == null
              ? finding
              : finding.withNote(passer.span(), passer.message() + " " + variable.shortName()));
    }
    return true;
  }

  /** Where nobody says what is passed, only the header or a commoner name can give a slip away. */
  private boolean reportDoubtful(Variable variable, List<Absence> uses) {
    Header header = review.circumstances().header();
    boolean listed = header.listsParameters();
    if (listed && header.mentions(variable.name())) {
      return true;
    }
    Variable near = commonerNamesake(variable);
    if (!listed && near == null) {
      return false;
    }
    String predicate =
        listed
            ? "is not among the parameters that the header lists"
            : "is one slip away from " + Objects.requireNonNull(near).reference();
    for (Absence use : uses) {
      Diagnostic finding =
          use.finding(RuleId.UNRESOLVED_VARIABLE, Severity.WARNING, predicate)
              .withEffect("unless it is passed, " + use.effect());
      review.finding(withGuess(finding.withHelp("add it to the header, and pass it"), use, near));
    }
    return true;
  }

  private @Nullable Variable commonerNamesake(Variable variable) {
    Map<Variable, Integer> uses = absences.uses();
    if (uses.size() > MOST_NAMES_COMPARED || variable.name().length() < 3) {
      return null;
    }
    int own = uses.getOrDefault(variable, 0);
    List<String> commoner = new ArrayList<>();
    uses.forEach(
        (other, count) -> {
          if (count > own
              && other.namespace() == variable.namespace()
              && !areOfASeries(other.name(), variable.name())) {
            commoner.add(other.name());
          }
        });
    String near = NearName.within(1, commoner, variable.name());
    return near == null ? null : new Variable(variable.namespace(), near);
  }

  /**
   * Such as {@code day1} and {@code day2}, {@code src_a} and {@code src_b}, or {@code sdate} and
   * {@code edate}.
   */
  private static boolean areOfASeries(String one, String other) {
    String marks =
        "\\d+|(?<=_)[A-Za-z]$|^[A-Za-z](?=_|(?i:date|day|time|dt))|(?<=[a-z])[A-Z]$|(?<=day|hour|week|month|year)s$";
    return !one.equalsIgnoreCase(other)
        && one.replaceAll(marks, "").equals(other.replaceAll(marks, ""));
  }

  private @Nullable Variable nearest(Variable variable) {
    List<String> names = candidates.computeIfAbsent(variable.namespace(), this::definedIn);
    String near = NearName.among(names, variable.name());
    return near == null ? null : new Variable(variable.namespace(), near);
  }

  private List<String> definedIn(Namespace namespace) {
    return review.scope().definitions().stream()
        .map(Definition::variable)
        .filter(other -> other.namespace() == namespace)
        .limit(MOST_NAMES_COMPARED)
        .map(Variable::name)
        .toList();
  }

  private static Diagnostic withGuess(Diagnostic finding, Absence use, @Nullable Variable near) {
    return near == null
        ? finding
        : finding
            .withHelp("did you mean " + near.reference() + "?")
            .withFix(use.guess(near.reference()));
  }

  private String howToPass(Variable variable) {
    String name = variable.name();
    if (variable.namespace() == Namespace.ENV) {
      return "export " + name + ", or give it with --env " + name + "=VALUE";
    }
    if (review.scope().get(variable.in(Namespace.ENV)) != null) {
      return name
          + " is an environment variable: write ${env:"
          + name
          + "}, or pass it with --hivevar";
    }
    return "pass it with "
        + (variable.namespace() == Namespace.HIVEVAR ? "--hivevar " : "--hiveconf ")
        + name
        + "=VALUE";
  }
}
