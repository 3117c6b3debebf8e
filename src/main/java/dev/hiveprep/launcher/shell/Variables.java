package dev.hiveprep.launcher.shell;

import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The shell's variables. Each branch writes to a layer of its own, so that joining is cheap. */
final class Variables {
  static final String ARGUMENTS = "@";
  static final String FOLDER = ".";
  static final String OUTPUT = ">";

  /** The way that a decision went, and those before it. */
  private record Taken(Decision decision, int way, int time, @Nullable Taken earlier) {}

  /** What one branch, loop or subshell has changed. */
  static final class Layer {
    private final @Nullable Layer below;
    private final Map<String, Value> values = new HashMap<>();
    private @Nullable Taken path;
    private boolean forgotten;

    private Layer(@Nullable Layer below) {
      this.below = below;
      this.path = below == null ? null : below.path;
    }

    Set<String> changed() {
      return values.keySet();
    }

    @Nullable Value get(String name) {
      for (Layer layer = this; layer != null; layer = layer.below) {
        Value value = layer.values.get(name);
        if (value != null || (layer.forgotten && isOrdinary(name))) {
          return value == null ? Value.Unknown.VALUE : value;
        }
      }
      return null;
    }

    private Value getOrUnknown(String name) {
      Value value = get(name);
      return value == null ? Value.Unknown.VALUE : value;
    }
  }

  private final Budget budget;
  private final Map<String, Integer> assignments = new HashMap<>();
  private final Set<String> opaque = new HashSet<>();
  private Layer top = new Layer(null);
  private int clock;
  private boolean blind;

  Variables(Budget budget) {
    this.budget = budget;
  }

  /** Null for a variable that the script has not touched. */
  @Nullable Value get(String name) {
    Value value = opaque.contains(name) ? Value.Unknown.VALUE : top.get(name);
    Text text = value == null ? null : value.text();
    // A function that we have not seen may have filled it in.
    boolean maybeFilled = blind && isOrdinary(name) && text != null && text.length() == 0;
    return maybeFilled ? Value.Unknown.VALUE : value;
  }

  /** The one text of a variable, or null if that is not known on this path. */
  @Nullable Text text(String name) {
    return resolve(get(name), false).text();
  }

  void set(String name, Value value) {
    top.values.put(name, value);
    assignments.put(name, assignments.getOrDefault(name, 0) + 1);
  }

  void forget(String name) {
    set(name, Value.Unknown.VALUE);
  }

  /** For a reference, a map, or a variable that changes what it is given. */
  void neverKnow(String name) {
    opaque.add(name);
  }

  /** After code that we can't read. */
  void forgetAll() {
    top.values.keySet().removeIf(Variables::isOrdinary);
    top.forgotten = true;
    blind = true;
  }

  /** For a function that runs at a time we can't tell: only what never changes stays known. */
  void keepConstants() {
    blind = true;
    for (Map.Entry<String, Integer> name : assignments.entrySet()) {
      if (name.getValue() > 1) {
        top.values.put(name.getKey(), Value.Unknown.VALUE);
      }
    }
  }

  boolean isBlind() {
    return blind;
  }

  boolean isAssigned(String name) {
    return assignments.containsKey(name);
  }

  Decision decide(Set<String> subjects) {
    Set<String> all = new HashSet<>(subjects);
    // A later condition on a value that this decision chose has the decision itself as a subject.
    all.add("#" + ++clock);
    return new Decision(all, clock);
  }

  /** The value on this path. A choice that is still open is asked for, or else is unknown. */
  Value resolve(@Nullable Value value, boolean ask) {
    Value resolved = value == null ? Value.Unknown.VALUE : value;
    while (resolved instanceof Value.Choice choice) {
      resolved = chosen(choice, ask);
    }
    return resolved;
  }

  private Value chosen(Value.Choice choice, boolean ask) {
    Decision decision = choice.decision();
    boolean entangled = false;
    for (Taken taken = top.path;
        taken != null && taken.time() >= decision.time();
        taken = taken.earlier()) {
      budget.spend(1L + decision.subjects().size());
      if (taken.decision().time() == decision.time()) {
        return choice.ways().get(taken.way());
      }
      entangled |= !Collections.disjoint(taken.decision().subjects(), decision.subjects());
    }
    if (ask && !entangled) {
      throw new Undecided(choice);
    }
    return Value.Unknown.VALUE;
  }

  void enter() {
    top = new Layer(top);
  }

  void enter(Decision decision, int way) {
    enter();
    top.path = new Taken(decision, way, ++clock, top.path);
  }

  Layer leave() {
    Layer left = top;
    top = left.below == null ? left : left.below;
    return left;
  }

  /** Takes over the changes of a branch; null for a way that does not come back. */
  void join(Decision decision, List<@Nullable Layer> ways) {
    Set<String> names = new HashSet<>();
    List<Layer> live = new ArrayList<>();
    for (Layer way : ways) {
      if (way != null) {
        live.add(way);
        names.addAll(way.changed());
      }
    }
    Map<String, Value> joined = new HashMap<>();
    for (String name : names) {
      List<@Nullable Value> values = new ArrayList<>();
      for (Layer way : ways) {
        values.add(way == null ? null : charged(way.getOrUnknown(name)));
      }
      joined.put(name, Value.join(decision, values));
    }
    for (Layer way : live) {
      if (way.forgotten) {
        forgetAll();
      }
    }
    top.values.putAll(joined);
    top.path = live.size() == 1 ? live.get(0).path : top.path;
  }

  /** Takes over the changes of code that may have run any number of times. */
  void widen(Layer round) {
    if (round.forgotten) {
      forgetAll();
    }
    for (String name : round.changed()) {
      top.values.put(
          name, Value.widen(charged(top.getOrUnknown(name)), charged(round.getOrUnknown(name))));
    }
  }

  private Value charged(Value value) {
    budget.spend(Budget.COMMAND);
    if (value instanceof Value.Items known) {
      for (Text item : known.items()) {
        budget.spend(item.length() + 1L);
      }
    }
    return value;
  }

  private static boolean isOrdinary(String name) {
    return !name.equals(ARGUMENTS) && !name.equals(FOLDER) && !name.equals(OUTPUT);
  }
}
