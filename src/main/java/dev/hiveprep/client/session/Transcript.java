package dev.hiveprep.client.session;

import dev.hiveprep.client.session.Step.Assignment;
import dev.hiveprep.client.split.NormalForm;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.CommandKind;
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
  private final List<Long> hashes = new ArrayList<>();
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
      hashes.add(hashOf(step));
      places.add(step.command().text().site());
    } else if (assignment != null && assignment.hasValue()) {
      setting(assignment.variable(), step.text(), step.command().text().site());
    }
  }

  /** Other variables show in the statements that read them. */
  public void setting(Variable variable, Text value, Span place) {
    if (variable.namespace() == Namespace.HIVECONF && variable.name().indexOf('.') >= 0) {
      hashes.add(hash(CommandKind.SET, Text.at(variable.name() + "=", place).concat(value.trim())));
      places.add(place);
    }
  }

  public boolean holds(Step step) {
    if (asSet == null) {
      asSet = new HashSet<>(hashes);
    }
    return asSet.contains(hashOf(step));
  }

  /** The place of the first command here that the other lacks; null if the two are the same. */
  public @Nullable Span firstDifferenceFrom(Transcript other) {
    for (int i = 0; i < hashes.size(); i++) {
      if (i >= other.hashes.size() || !hashes.get(i).equals(other.hashes.get(i))) {
        return places.get(i);
      }
    }
    if (other.hashes.size() <= hashes.size()) {
      return null;
    }
    return places.isEmpty() ? other.places.get(0) : places.get(places.size() - 1);
  }

  private long hashOf(Step step) {
    return hash(step.kind(), step.executed());
  }

  private long hash(CommandKind kind, Text text) {
    String chars = text.isKnown() ? text.string() : text.display();
    return strict ? NormalForm.exact(kind, chars) : NormalForm.loose(kind, chars);
  }
}
