package dev.hiveprep.launcher.shell;

import dev.hiveprep.launcher.Words;
import dev.hiveprep.launcher.shell.Shell.Flow;
import dev.hiveprep.launcher.shell.Variables.Layer;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a script's control flow. Where it can't follow every path it leaves some out, which loses
 * checks but invents no launch that could not happen.
 */
final class Evaluator {
  private static final int MAX_DEPTH = 150;
  private static final int MAX_FORKS = 64;
  private static final int MAX_ROUNDS = 64;

  private final Shell shell;
  private final Variables variables;
  private final SimpleCommands simple;
  private int depth;
  private int forks = 1;

  /** What was changed on paths that left the loop or function in hand early. */
  private Set<String> escaped = new HashSet<>();

  private boolean leftEarly;

  Evaluator(Shell shell) {
    this.shell = shell;
    this.variables = shell.variables;
    this.simple = new SimpleCommands(shell);
  }

  boolean canFork() {
    return forks * 2 <= MAX_FORKS;
  }

  void run(Command command) {
    shell.budget.spend(Budget.COMMAND + depth);
    if (depth >= MAX_DEPTH) {
      throw new Budget.Exhausted();
    }
    depth++;
    try {
      dispatch(command);
    } catch (Undecided open) {
      List<@Nullable Command> ways = new ArrayList<>();
      for (Value way : open.choice.ways()) {
        ways.add(way == Value.Unknown.NEVER ? null : command);
      }
      forks *= ways.size();
      branch(open.choice.decision(), ways);
      forks /= ways.size();
    }
    depth--;
  }

  private void dispatch(Command command) {
    if (command instanceof Command.Simple one) {
      simple.run(one);
    } else if (command instanceof Command.Block block) {
      for (int i = 0; i < block.commands().size() && shell.flow == Flow.NEXT; i++) {
        run(block.commands().get(i));
      }
    } else if (command instanceof Command.Subshell subshell) {
      inSubshell(subshell.body());
    } else if (command instanceof Command.Pipeline pipeline) {
      pipeline(pipeline);
    } else if (command instanceof Command.Chain chain) {
      chain(chain);
    } else if (command instanceof Command.If conditional) {
      conditional(conditional);
    } else if (command instanceof Command.Case choice) {
      choice(choice);
    } else if (command instanceof Command.For loop) {
      forLoop(loop);
    } else if (command instanceof Command.Loop loop) {
      anyRounds(loop.body());
    } else if (command instanceof Command.Function function) {
      shell.functions.define(function);
    } else if (command instanceof Command.Redirected redirected) {
      simple.redirect(redirected);
    } else {
      simple.arithmetic(((Command.Arithmetic) command).expression());
    }
  }

  void inSubshell(Command body) {
    variables.enter();
    run(body);
    keepOutput(variables.leave());
  }

  /** Ends a subshell, of which only the output lasts. */
  void keepOutput(Layer left) {
    Value output = left.get(Variables.OUTPUT);
    if (output != null) {
      variables.set(Variables.OUTPUT, output);
    }
    shell.flow = Flow.NEXT;
  }

  /** What a command prints. */
  Text outputOf(Command command, Span place) {
    boolean wasCapturing = shell.capturing;
    shell.capturing = true;
    variables.enter();
    variables.set(Variables.OUTPUT, Value.of(Text.at("", place)));
    run(command);
    Text output = variables.text(Variables.OUTPUT);
    variables.leave();
    shell.capturing = wasCapturing;
    shell.flow = Flow.NEXT;
    return output == null ? Text.unknown("$(...)", place) : output;
  }

  private void pipeline(Command.Pipeline pipeline) {
    List<Command> stages = pipeline.stages();
    Text input = shell.input;
    for (Command stage : stages.subList(0, stages.size() - 1)) {
      shell.input = outputOf(stage, pipeline.span());
    }
    if (stages.size() == 1) {
      run(stages.get(0));
    } else {
      // ksh and zsh keep what the last stage assigns, and bash does not.
      variables.enter();
      run(stages.get(stages.size() - 1));
      Layer left = variables.leave();
      variables.widen(left);
      keepOutput(left);
    }
    shell.input = input;
    shell.status = pipeline.negated() ? shell.status.not() : shell.status;
  }

  private void chain(Command.Chain chain) {
    Set<String> outer = startObserving();
    run(chain.first());
    for (Command.Link link : chain.links()) {
      if (shell.flow != Flow.NEXT) {
        break;
      } else if (shell.status == Truth.UNKNOWN) {
        branch(variables.decide(shell.observed), List.of(link.command(), Command.NOTHING));
        shell.status = Truth.UNKNOWN;
      } else if (shell.status == Truth.of(link.afterSuccess())) {
        run(link.command());
      }
    }
    stopObserving(outer);
  }

  private void conditional(Command.If conditional) {
    Set<String> outer = startObserving();
    List<Command> ways = new ArrayList<>();
    Command last = conditional.otherwise();
    for (Command.Branch branch : conditional.branches()) {
      run(branch.condition());
      if (shell.status == Truth.TRUE) {
        last = branch.body();
        break;
      } else if (shell.status == Truth.UNKNOWN) {
        ways.add(branch.body());
      }
    }
    ways.add(last);
    oneOf(ways);
    stopObserving(outer);
  }

  private void choice(Command.Case choice) {
    Set<String> outer = startObserving();
    try {
      oneOf(matching(choice));
    } finally {
      stopObserving(outer);
    }
  }

  private List<Command> matching(Command.Case choice) {
    Text subject = shell.expander.text(choice.subject());
    List<Command> ways = new ArrayList<>();
    Command last = Command.NOTHING;
    for (Command.Arm arm : choice.arms()) {
      List<Truth> matches = new ArrayList<>();
      for (Word pattern : arm.patterns()) {
        matches.add(Glob.matches(shell.expander.text(pattern), subject));
      }
      if (matches.contains(Truth.TRUE)) {
        last = arm.body();
        break;
      } else if (matches.contains(Truth.UNKNOWN)) {
        ways.add(arm.body());
      }
    }
    ways.add(last);
    return ways;
  }

  private void oneOf(List<Command> ways) {
    if (shell.flow != Flow.NEXT) {
      return;
    } else if (ways.size() == 1) {
      run(ways.get(0));
    } else {
      branch(variables.decide(shell.observed), ways);
    }
  }

  private Set<String> startObserving() {
    Set<String> outer = shell.observed;
    shell.observed = new HashSet<>();
    return outer;
  }

  private void stopObserving(Set<String> outer) {
    Set<String> inner = shell.observed;
    shell.observed = outer;
    for (String name : inner) {
      shell.observe(name);
    }
  }

  /** Runs each way but the null ones, and goes on from those that skip least. */
  private void branch(Decision decision, List<? extends @Nullable Command> ways) {
    List<Layer> layers = new ArrayList<>();
    List<Flow> flows = new ArrayList<>();
    Set<Truth> statuses = new HashSet<>();
    for (int way = 0; way < ways.size(); way++) {
      variables.enter(decision, way);
      Command command = ways.get(way);
      shell.flow = command == null ? Flow.EXIT : Flow.NEXT;
      if (command != null) {
        shell.status = Truth.UNKNOWN;
        run(command);
        statuses.add(shell.status);
      }
      layers.add(variables.leave());
      flows.add(shell.flow);
    }
    shell.flow = Collections.min(flows);
    List<@Nullable Layer> going = new ArrayList<>();
    for (int way = 0; way < ways.size(); way++) {
      going.add(flows.get(way) == shell.flow ? layers.get(way) : null);
      if (flows.get(way) != shell.flow && flows.get(way) != Flow.EXIT) {
        escaped.addAll(layers.get(way).changed());
        leftEarly = true;
      }
    }
    variables.join(decision, going);
    if (statuses.size() > 1) {
      shell.status = Truth.UNKNOWN;
      for (String subject : decision.subjects()) {
        shell.observe(subject);
      }
    }
  }

  /** Runs a function's body or one round of a loop, which stops flows up to the given one. */
  void runFrame(Command body, Flow strongest) {
    Set<String> outer = escaped;
    boolean outerLeftEarly = leftEarly;
    escaped = new HashSet<>();
    leftEarly = false;
    run(body);
    for (String name : escaped) {
      variables.forget(name);
    }
    shell.status = leftEarly ? Truth.UNKNOWN : shell.status;
    escaped = outer;
    leftEarly |= outerLeftEarly;
    if (shell.flow.compareTo(strongest) <= 0) {
      shell.flow = Flow.NEXT;
    }
  }

  private void forLoop(Command.For loop) {
    List<Text> values = shell.expander.listItems(loop.words());
    List<Text> counted = new ArrayList<>();
    for (Text value : values) {
      if (!Words.isUnknown(value)) {
        counted.add(value);
      }
    }
    if (counted.size() > MAX_ROUNDS) {
      shell.found.unchecked(
          counted.get(MAX_ROUNDS).site(),
          "only the first " + MAX_ROUNDS + " rounds of a loop are followed");
    }
    int rounds = Math.min(counted.size(), MAX_ROUNDS);
    for (int i = 0; i < rounds && shell.flow == Flow.NEXT; i++) {
      variables.set(loop.name(), Value.of(counted.get(i)));
      runFrame(loop.body(), Flow.CONTINUE);
    }
    if (rounds < values.size() && shell.flow == Flow.NEXT) {
      variables.forget(loop.name());
      anyRounds(loop.body());
    }
    shell.flow = shell.flow == Flow.BREAK ? Flow.NEXT : shell.flow;
  }

  /** A first round shows what the body changes; the second runs with all that unknown. */
  private void anyRounds(Command body) {
    Text input = shell.input;
    shell.input = null;
    if (!shell.probing) {
      shell.probing = true;
      round(body);
      shell.probing = false;
    }
    round(body);
    shell.input = input;
    shell.status = Truth.UNKNOWN;
  }

  private void round(Command body) {
    variables.enter();
    runFrame(body, Flow.EXIT);
    variables.widen(variables.leave());
  }
}
