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
  private static final long FNV_OFFSET = 0xcbf29ce484222325L;
  private static final long FNV_PRIME = 0x100000001b3L;

  private final boolean strict;
  private final List<Long> essences = new ArrayList<>();
  private final List<Span> places = new ArrayList<>();
  private @Nullable Set<Long> asSet;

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
      essences.add(essence(Kind.SET, Text.at(variable.name() + "=", place).concat(value.trim())));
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

  private long essenceOf(Step step) {
    return essence(step.kind(), step.executed());
  }

  /** A 64-bit hash, so that a large script is not held in memory several times over. */
  private long essence(Kind kind, Text text) {
    String chars = text.isKnown() ? text.string() : text.display(true);
    String essence = strict ? Essence.exact(kind, chars) : Essence.loose(kind, chars);
    long hash = FNV_OFFSET;
    for (int i = 0; i < essence.length(); i++) {
      hash = (hash ^ essence.charAt(i)) * FNV_PRIME;
    }
    return hash;
  }
}
