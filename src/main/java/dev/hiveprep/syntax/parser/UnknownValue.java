package dev.hiveprep.syntax.parser;

import dev.hiveprep.syntax.HiveQlParser;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** How far an unknown value can move a reading: over any token, but over parentheses in pairs. */
final class UnknownValue {
  private UnknownValue() {}

  /** Where the value leads from a state that waits for a token. */
  static List<State> statesBeyond(State state, Grammar grammar) {
    if (state.takes(HiveQlParser.OPEN)) {
      List<State> found = new ArrayList<>();
      findClose(grammar.state(state.next), 1, grammar, new BitSet(), found);
      return found;
    }
    return state.takes(HiveQlParser.CLOSE) || state.takes(Grammar.END)
        ? List.of()
        : List.of(grammar.state(state.next));
  }

  private static void findClose(
      State state, int open, Grammar grammar, BitSet visited, List<State> found) {
    if (open == 0) {
      found.add(state);
    } else if (!visited.get(state.number)) {
      visited.set(state.number);
      if (state.kind == State.Kind.CHOICE) {
        for (State option : state.options) {
          findClose(option, open, grammar, visited, found);
        }
      } else if (state.next != State.NONE) {
        findClose(grammar.state(state.next), open + opened(state), grammar, visited, found);
      }
    }
  }

  private static int opened(State state) {
    if (state.kind != State.Kind.TOKEN) {
      return 0;
    }
    return (state.takes(HiveQlParser.OPEN) ? 1 : 0) - (state.takes(HiveQlParser.CLOSE) ? 1 : 0);
  }
}
