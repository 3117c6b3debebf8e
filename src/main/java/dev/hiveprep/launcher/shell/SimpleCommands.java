package dev.hiveprep.launcher.shell;

import dev.hiveprep.launcher.Words;
import dev.hiveprep.launcher.shell.Command.Assignment;
import dev.hiveprep.launcher.shell.Shell.Flow;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Assignments, redirections, and the built-in commands that change the shell's state. */
final class SimpleCommands {
  private static final Set<String> FILE_TESTS = Set.of("-e", "-f", "-r", "-s", "-d", "-x");

  private final Shell shell;
  private final Variables variables;

  SimpleCommands(Shell shell) {
    this.shell = shell;
    this.variables = shell.variables;
  }

  void run(Command.Simple command) {
    String written = command.words().isEmpty() ? "" : command.words().get(0).plain();
    if (written.equals("[") || written.equals("[[") || written.equals("test")) {
      test(written, command.words());
      return;
    }
    List<Text> words = shell.expander.fields(command.words());
    shell.status = Truth.UNKNOWN;
    if (Parser.DECLARING.contains(written)) {
      declare(written, Words.from(words, 1), command.assignments());
    } else if (words.isEmpty()) {
      for (Assignment assignment : command.assignments()) {
        variables.set(assignment.name(), value(assignment));
      }
      shell.status = Truth.UNKNOWN;
    } else {
      Map<String, Value> prefix = new LinkedHashMap<>();
      for (Assignment assignment : command.assignments()) {
        prefix.put(assignment.name(), value(assignment));
      }
      runWith(prefix, words, command.span());
    }
  }

  /** Variables in front of a command are exported to it alone. */
  private void runWith(Map<String, Value> prefix, List<Text> words, Span place) {
    Map<String, Value> before = new LinkedHashMap<>();
    List<String> added = new ArrayList<>();
    for (Map.Entry<String, Value> variable : prefix.entrySet()) {
      before.put(variable.getKey(), variables.resolve(variables.get(variable.getKey()), false));
      variables.set(variable.getKey(), variable.getValue());
      if (shell.exported.add(variable.getKey())) {
        added.add(variable.getKey());
      }
    }
    String name = words.get(0).string();
    List<Text> args = Words.from(words, 1);
    if (!shell.functions.call(name, new Value.Items(args)) && !builtIn(name, args, place)) {
      shell.launching.run(words);
      shell.print(Printing.output(words, shell));
      shell.status = Truth.UNKNOWN;
    }
    for (Map.Entry<String, Value> variable : before.entrySet()) {
      variables.set(variable.getKey(), variable.getValue());
    }
    for (String variable : added) {
      shell.exported.remove(variable);
    }
  }

  private boolean builtIn(String name, List<Text> args, Span place) {
    switch (name) {
      case "true", ":" -> shell.status = Truth.TRUE;
      case "false" -> shell.status = Truth.FALSE;
      case "exit" -> shell.flow = Flow.EXIT;
      case "return" -> shell.flow = Flow.RETURN;
      case "break" -> shell.flow = Flow.BREAK;
      case "continue" -> shell.flow = Flow.CONTINUE;
      case "cd", "pushd", "popd" -> changeFolder(Printing.operands(args));
      case "shift" -> shift(args);
      case "set" -> set(args);
      case "eval" -> shell.functions.eval(Words.join(args, " ", place));
      case "source", "." ->
          shell.functions.source(args.isEmpty() ? Text.at("", place) : args.get(0));
      case "read" -> read(args);
      case "unset", "getopts", "mapfile", "readarray", "let" -> forgetNamed(args);
      default -> {
        boolean assigns =
            name.equals("printf") && Words.indexOf(args, "-v") == 0 && args.size() > 1;
        if (assigns) {
          forgetNamed(args.subList(1, 2));
        }
        return assigns;
      }
    }
    return true;
  }

  private void test(String name, List<Word> words) {
    List<Text> operands = new ArrayList<>();
    for (Word word : words.subList(1, Math.max(words.size() - (name.equals("[") ? 1 : 0), 1))) {
      operands.add(shell.expander.text(word));
      if (FILE_TESTS.contains(word.plain())) {
        // Whether a file exists says nothing of the branch that chose its name.
        shell.status = Truth.UNKNOWN;
        return;
      }
    }
    shell.status = Truth.ofTest(operands, name.equals("[["));
  }

  private void declare(String keyword, List<Text> words, List<Assignment> assignments) {
    StringBuilder flags = new StringBuilder(keyword.equals("export") ? "x" : "");
    Map<String, Value> values = new LinkedHashMap<>();
    Set<String> names = new HashSet<>();
    for (Text word : words) {
      String name = word.string().split("=", 2)[0];
      if (word.string().startsWith("-")) {
        flags.append(word.string());
      } else if (name.indexOf(Text.UNKNOWN) >= 0) {
        variables.forgetAll();
      } else if (word.string().contains("=") || !List.of("export", "readonly").contains(keyword)) {
        values.put(name, Value.Unknown.VALUE);
      }
      names.add(name);
    }
    for (Assignment assignment : assignments) {
      values.put(assignment.name(), value(assignment));
      names.add(assignment.name());
    }
    for (Map.Entry<String, Value> variable : values.entrySet()) {
      if (!keyword.equals("export") && !keyword.equals("readonly") && flags.indexOf("g") < 0) {
        shell.functions.makeLocal(variable.getKey());
      }
      if (flags.chars().anyMatch(flag -> "nAilu".indexOf(flag) >= 0)) {
        variables.neverKnow(variable.getKey());
      }
      variables.set(variable.getKey(), variable.getValue());
    }
    if (flags.indexOf("x") >= 0) {
      shell.exported.addAll(names);
    }
  }

  private Value value(Assignment assignment) {
    List<Text> items =
        assignment.kind() == Assignment.Kind.ARRAY
            ? shell.expander.listItems(assignment.value())
            : List.of(shell.expander.text(assignment.value().get(0)));
    if (assignment.kind() == Assignment.Kind.ELEMENT) {
      return Value.Unknown.VALUE;
    } else if (!assignment.appends()) {
      return new Value.Items(items);
    }
    Value old = variables.resolve(variables.get(assignment.name()), shell.evaluator.canFork());
    boolean array = assignment.kind() == Assignment.Kind.ARRAY;
    Text unknown =
        Text.unknown(array ? Value.ANY_ITEMS : "$" + assignment.name(), assignment.span());
    List<Text> all =
        new ArrayList<>(old instanceof Value.Items known ? known.items() : List.of(unknown));
    if (array || all.isEmpty()) {
      all.addAll(items);
    } else {
      all.set(0, all.get(0).concat(items.get(0)));
    }
    shell.budget.spend(all.size() + (all.isEmpty() ? 0L : all.get(0).length()));
    return new Value.Items(all);
  }

  private void changeFolder(List<Text> operands) {
    if (operands.isEmpty() || operands.get(0).string().equals("-")) {
      variables.forget(Variables.FOLDER);
    } else {
      Text folder = shell.resolve(operands.get(0));
      shell.budget.spend(folder.length());
      variables.set(Variables.FOLDER, Value.of(folder));
    }
    shell.status = Truth.TRUE;
  }

  private void shift(List<Text> args) {
    String count = args.isEmpty() ? "1" : args.get(0).string();
    Value rest = Value.Unknown.VALUE;
    if (variables.resolve(variables.get(Variables.ARGUMENTS), false) instanceof Value.Items known
        && Expander.isNumber(count)) {
      int first = Math.min(Integer.parseInt(count), known.items().size());
      if (known.items().subList(0, first).stream().noneMatch(Value::isAnyItems)) {
        rest = new Value.Items(Words.from(known.items(), first));
      }
    }
    variables.set(Variables.ARGUMENTS, rest);
  }

  private void set(List<Text> args) {
    int dashes = Words.indexOf(args, "--");
    if (dashes >= 0 && args.stream().allMatch(Text::isKnown)) {
      variables.set(Variables.ARGUMENTS, new Value.Items(Words.from(args, dashes + 1)));
    } else if (Words.indexOf(args, "-A") == 0) {
      forgetNamed(args.subList(1, Math.min(2, args.size())));
    } else if (dashes >= 0 || (!args.isEmpty() && !args.get(0).string().matches("[-+].*"))) {
      variables.forget(Variables.ARGUMENTS);
    }
  }

  /** {@code read -r -d '' sql <<EOF} is a common way to put a here-document into a variable. */
  private void read(List<Text> args) {
    forgetNamed(args);
    List<Text> operands = Printing.operands(args);
    Text input = shell.input;
    boolean raw = Words.indexOf(args, "-r") >= 0 || Words.indexOf(args, "-rd") >= 0;
    if (input != null
        && operands.size() == 2
        && operands.get(0).length() == 0
        && (raw || !input.string().contains("\\"))) {
      variables.set(operands.get(1).string(), Value.of(input.trim()));
    }
  }

  private void forgetNamed(List<Text> args) {
    for (Text arg : args) {
      if (Words.isUnknown(arg) && Words.isUnknown(args.get(args.size() - 1))) {
        variables.forgetAll();
      } else if (!arg.string().contains(" ") || arg.string().contains("=")) {
        forgetNamesIn(arg.string());
      }
    }
  }

  void arithmetic(String expression) {
    boolean compares =
        expression.contains("==") || expression.contains("<=") || expression.contains(">=");
    if (expression.contains("++")
        || expression.contains("--")
        || expression.contains(";")
        || (expression.contains("=") && !compares)) {
      forgetNamesIn(expression);
    }
    shell.status = Truth.UNKNOWN;
  }

  private void forgetNamesIn(String text) {
    shell.budget.spend(text.length());
    for (int start = 0, end = 0; start < text.length(); start = ++end) {
      while (end < text.length() && Cursor.isNameCharacter(text.charAt(end))) {
        end++;
      }
      if (end > start && !text.startsWith("$", start - 1)) {
        variables.forget(text.substring(start, end));
      }
    }
  }

  void redirect(Command.Redirected redirected) {
    Text input = shell.input;
    boolean capturing = shell.capturing;
    Text newInput = input;
    boolean stillCapturing = capturing;
    for (Command.Redirect redirect : redirected.redirects()) {
      Text target = shell.expander.text(redirect.target);
      if (redirect.isInput()) {
        newInput = redirect.operator.startsWith("<<") ? target : shell.contentOf(target);
      } else if (redirect.isOutput()) {
        stillCapturing = false;
        shell.launching.rewritten(target);
      }
    }
    shell.input = newInput;
    shell.capturing = stillCapturing;
    if (redirected.command() instanceof Command.Simple bare
        && bare.words().isEmpty()
        && bare.assignments().isEmpty()
        && newInput != null) {
      // $(< file)
      shell.print(newInput);
    }
    shell.evaluator.run(redirected.command());
    shell.input = input;
    shell.capturing = capturing;
  }
}
