package dev.hiveprep.syntax;

import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.jspecify.annotations.Nullable;

/** Picks an alternative where the grammar is not LL(1), by trying each on the next few tokens. */
final class Lookahead {
  private static final int TOKENS = 6;

  private final Terminals terminals;
  private final Language language;
  private final int limit;

  /** Where to go on when a rule ends. */
  private record Return(ATNState state, @Nullable Return then) {}

  private Lookahead(Terminals terminals, Language language, int limit) {
    this.terminals = terminals;
    this.language = language;
    this.limit = limit;
  }

  /**
   * The index of the first alternative that fits, else of one that can be empty, else -1.
   *
   * @param type how the token at the position is being read
   */
  static int choose(ATNState choice, int type, Terminals terminals, int position, Language language) {
    int candidate = -1;
    int empty = -1;
    for (int i = 0; i < choice.getNumberOfTransitions(); i++) {
      Language.Next next = language.next(choice.transition(i).target);
      boolean starts = next.types().get(type);
      if (candidate >= 0 && (starts || next.canEnd())) {
        Lookahead trial = new Lookahead(terminals, language, position + TOKENS);
        if (trial.fits(choice.transition(candidate).target, position, null)) {
          return candidate;
        }
        candidate = -1;
      }
      if (starts) {
        candidate = i;
      } else if (next.canEnd() && empty < 0) {
        empty = i;
      }
    }
    return candidate >= 0 ? candidate : empty;
  }

  /** Whether the tokens lead from the state to the limit, or to the end of the choice's rule. */
  private boolean fits(ATNState state, int position, @Nullable Return then) {
    if (position == limit) {
      return true;
    }
    if (state instanceof RuleStopState) {
      return then == null || fits(then.state(), position, then.then());
    }
    int type = terminals.type(position);
    int read = type == HiveQlParser.UNKNOWN_VALUE ? HiveQlParser.NAME : type;
    if (!language.takes(state, read) && !language.next(state).canEnd()) {
      return false;
    }
    for (int i = 0; i < state.getNumberOfTransitions(); i++) {
      Transition move = state.transition(i);
      boolean fits =
          move instanceof RuleTransition call
              ? language.has(call.ruleIndex) && fits(call.target, position, new Return(call.followState, then))
              : fits(move.target, move.isEpsilon() ? position : position + 1, then);
      if (fits) {
        return true;
      }
    }
    return false;
  }
}
