package dev.hiveprep.client;

import dev.hiveprep.client.Command.Kind;
import dev.hiveprep.client.Step.Assignment;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.variable.Namespace;
import dev.hiveprep.variable.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a session makes Hive run, comments and layout aside, for holding against another. */
public final class Transcript implements Session.Listener {
  private final boolean strict;
  private final List<String> essences = new ArrayList<>();
  private final List<Span> places = new ArrayList<>();
  private @Nullable Set<String> asSet;

  private Transcript(boolean strict) {
    this.strict = strict;
  }

  /** One in which the white space inside strings counts. */
  public static Transcript strict() {
    return new Transcript(true);
  }

  public static Transcript loose() {
    return new Transcript(false);
  }

  @Override
  public void step(Step step) {
    Assignment assignment = step.assignment();
    if (assignment == null && step.kind().isExecuted()) {
      essences.add(essenceOf(step));
      places.add(step.command().text().site());
    } else if (assignment != null && assignment.hasValue()) {
      setting(assignment.variable(), step.text(), step.command().text().site());
    }
  }

  /** Other variables show in the statements that read them. */
  public void setting(Variable variable, Text value, Span place) {
    if (variable.namespace() == Namespace.HIVECONF && variable.name().indexOf('.') >= 0) {
      essences.add(variable.name() + "=" + essence(Kind.SET, value.trim()));
      places.add(place);
    }
  }

  public boolean holds(Step step) {
    if (asSet == null) {
      asSet = new HashSet<>(essences);
    }
    return asSet.contains(essenceOf(step));
  }

  /** The place of the first command here that the other lacks; null if the two are the same. */
  public @Nullable Span firstDifferenceFrom(Transcript other) {
    for (int i = 0; i < essences.size(); i++) {
      if (i >= other.essences.size() || !essences.get(i).equals(other.essences.get(i))) {
        return places.get(i);
      }
    }
    boolean otherHasMore = other.essences.size() > essences.size();
    return !otherHasMore
        ? null
        : places.isEmpty() ? other.places.get(0) : places.get(places.size() - 1);
  }

  private String essenceOf(Step step) {
    return essence(step.kind(), step.executed());
  }

  private String essence(Kind kind, Text text) {
    return strict
        ? Essence.exact(kind, text.display(true))
        : Essence.loose(kind, text.display(true));
  }
}
