package dev.hiveprep.launcher.shell;

import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Code that runs in the same shell but stands elsewhere: functions, sourced files and eval. */
final class Functions {
  /** These set up a login, and leave a script's own variables alone. */
  private static final List<String> PROFILES =
      List.of("profile", "bashrc", "kshrc", "zshrc", "activate");

  private final Shell shell;
  private final Variables variables;
  private final Map<String, Command> bodies = new LinkedHashMap<>();
  private final Set<String> uncalled = new HashSet<>();
  private final Set<String> running = new HashSet<>();
  private @Nullable Map<String, Value> shadowed;
  private int sourcing;

  Functions(Shell shell) {
    this.shell = shell;
    this.variables = shell.variables;
  }

  void define(Command.Function function) {
    if (bodies.put(function.name(), function.body()) == null && sourcing == 0) {
      uncalled.add(function.name());
    }
  }

  boolean isDefined(String name) {
    return bodies.containsKey(name);
  }

  /** False if there is no such function, or it is running already. */
  boolean call(String name, Value arguments) {
    Command body = bodies.get(name);
    if (body == null || !running.add(name)) {
      return false;
    }
    if (!shell.probing) {
      uncalled.remove(name);
    }
    Map<String, Value> outer = shadowed;
    Map<String, Value> locals = new HashMap<>();
    shadowed = locals;
    makeLocal(Variables.ARGUMENTS);
    variables.set(Variables.ARGUMENTS, arguments);
    shell.evaluator.runFrame(body, Shell.Flow.RETURN);
    for (Map.Entry<String, Value> local : locals.entrySet()) {
      variables.set(local.getKey(), local.getValue());
    }
    shadowed = outer;
    running.remove(name);
    return true;
  }

  void makeLocal(String name) {
    if (shadowed != null) {
      Value outer = variables.get(name);
      shadowed.putIfAbsent(name, outer == null ? Value.Unknown.VALUE : outer);
    }
  }

  /** Another script may source this one, or a command that we don't know may name a function. */
  void callTheRest() {
    variables.keepConstants();
    List<String> names = new ArrayList<>(bodies.keySet());
    for (int i = names.size() - 1; i >= 0; i--) {
      if (uncalled.contains(names.get(i))) {
        shell.flow = Shell.Flow.NEXT;
        variables.enter();
        call(names.get(i), Value.Unknown.VALUE);
        variables.leave();
      }
    }
  }

  void source(Text path) {
    shell.budget.spend(100L * Budget.COMMAND);
    SourceFile file = shell.found.find(shell.resolve(path));
    if (file != null && running.add(file.name())) {
      sourcing++;
      run(ShellReader.prepared(file), Shell.Flow.RETURN);
      sourcing--;
      running.remove(file.name());
    } else if (file == null && PROFILES.stream().noneMatch(path.string()::endsWith)) {
      variables.forgetAll();
    }
  }

  void eval(Text script) {
    int equals = script.string().indexOf('=');
    int unknown = script.string().indexOf(Text.UNKNOWN);
    int space = script.string().indexOf(' ');
    boolean mayAssignAnything =
        unknown >= 0 && (equals < 0 || unknown < equals) && (space < 0 || unknown < space);
    run(script, Shell.Flow.NEXT);
    if (mayAssignAnything) {
      variables.forgetAll();
    }
  }

  /** The commands of {@code sh -c}, {@code su -c} or {@code ssh}. */
  void runInAnotherShell(Text script, boolean elsewhere) {
    variables.enter();
    variables.forget(Variables.ARGUMENTS);
    if (elsewhere) {
      variables.forgetAll();
      variables.forget(Variables.FOLDER);
    }
    run(script, Shell.Flow.EXIT);
    shell.evaluator.keepOutput(variables.leave());
  }

  private void run(Text script, Shell.Flow strongest) {
    shell.budget.spend(2L * script.length());
    try {
      shell.evaluator.runFrame(new Parser(new Cursor(script)).all(), strongest);
    } catch (Unreadable e) {
      variables.forgetAll();
      if (ShellReader.mayLaunch(script.string(), shell.found)) {
        ShellReader.report(e, shell.found);
      }
    }
  }
}
