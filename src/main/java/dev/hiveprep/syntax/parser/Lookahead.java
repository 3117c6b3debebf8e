package dev.hiveprep.syntax.parser;

import static dev.hiveprep.syntax.HiveQlParser.NAME;
import static dev.hiveprep.syntax.HiveQlParser.UNKNOWN_VALUE;

import org.jspecify.annotations.Nullable;

/** Tries an alternative on the next few tokens, where the grammar is not LL(1). */
final class Lookahead {
  static final int TOKENS = 6;

  private final Terminals terminals;
  private final Grammar grammar;
  private final int start;
  private final int firstType;

  /** Where to go on when a rule ends. */
  private record Return(int state, @Nullable Return then) {}

  private Lookahead(Terminals terminals, Grammar grammar, int start, int firstType) {
    this.terminals = terminals;
    this.grammar = grammar;
    this.start = start;
    this.firstType = firstType;
  }

  /** Whether the next few tokens fit the alternative that starts at a state. */
  static boolean fits(
      State alternative, Terminals terminals, int position, int type, Grammar grammar) {
    return new Lookahead(terminals, grammar, position, type).fits(alternative, position, null);
  }

  /** Whether the tokens lead from the state to the limit, or to the end of the choice's rule. */
  private boolean fits(State state, int position, @Nullable Return then) {
    if (position == start + TOKENS) {
      return true;
    }
    int type = terminals.type(position);
    if (type == UNKNOWN_VALUE) {
      type = position == start ? firstType : NAME;
    }
    return grammar.allows(state, type) && fits(state, type, position, then);
  }

  private boolean fits(State state, int type, int position, @Nullable Return then) {
    if (state.kind == State.Kind.TOKEN) {
      return fits(grammar.state(state.next), position + 1, then);
    } else if (state.kind == State.Kind.END) {
      return then == null || fits(grammar.state(then.state), position, then.then);
    } else if (state.kind == State.Kind.CALL) {
      return grammar.admits(state.rule, terminals, position)
          && fits(state.options[0], position, new Return(state.next, then));
    }
    for (State option : state.options) {
      if (grammar.allows(option, type) && fits(option, type, position, then)) {
        return true;
      }
    }
    return false;
  }
}
