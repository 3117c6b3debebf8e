import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNDeserializer;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;

/**
 * Writes ANTLR's network for the grammar in the form that syntax.parser.Network reads one state at
 * a time, and the names of its tokens: NetworkWriter INTERP-FILE FOLDER.
 */
final class NetworkWriter {
  private NetworkWriter() {}

  public static void main(String[] args) throws IOException {
    List<String> lines = Files.readAllLines(Path.of(args[0]));
    Path folder = Path.of(args[1]);
    Files.createDirectories(folder.resolve("parser"));
    Files.writeString(
        folder.resolve("tokens.txt"), String.join(" ", section(lines, "token symbolic names:")));
    String[] numbers = section(lines, "atn:").get(0).replaceAll("[\\[\\]]", "").split(", ");
    ATN network =
        new ATNDeserializer()
            .deserialize(Arrays.stream(numbers).mapToInt(Integer::parseInt).toArray());
    Files.writeString(folder.resolve("parser/network.txt"), table(network));
  }

  private static List<String> section(List<String> lines, String heading) {
    return lines.stream()
        .skip(lines.indexOf(heading) + 1)
        .takeWhile(line -> !line.isEmpty())
        .toList();
  }

  private static String table(ATN network) {
    List<String> rows = new ArrayList<>();
    network.states.forEach(state -> rows.add(state == null ? "" : row(state)));
    rows.add(
        characters(
            Arrays.stream(network.ruleToStartState)
                .mapToInt(start -> start.stateNumber)
                .toArray()));
    int[] offsets = new int[rows.size() + 1];
    offsets[0] = offsets.length;
    for (int i = 0; i < rows.size(); i++) {
      offsets[i + 1] = offsets[i] + rows.get(i).length();
    }
    return characters(offsets) + String.join("", rows);
  }

  private static String row(ATNState state) {
    if (state instanceof RuleStopState || state.getNumberOfTransitions() == 0) {
      return "E";
    }
    Transition move = state.transition(0);
    if (move instanceof RuleTransition call) {
      return "R" + characters(call.followState.stateNumber, call.ruleIndex);
    }
    if (move.isEpsilon()) {
      return "C"
          + characters(
              Arrays.stream(state.getTransitions())
                  .mapToInt(option -> option.target.stateNumber)
                  .toArray());
    }
    // ANTLR's EOF is -1, which no character can hold, and Grammar.END is 0.
    int[] types = move.label().toList().stream().mapToInt(type -> Math.max(type, 0)).toArray();
    return "T" + characters(move.target.stateNumber) + characters(types);
  }

  private static String characters(int... numbers) {
    return new String(numbers, 0, numbers.length);
  }
}
