package dev.hiveprep.syntax.parser;

import dev.hiveprep.syntax.Keywords;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A place in ANTLR's network for the grammar, as one version of Hive reads it. Moves that take no
 * token and leave no choice are left out. Threads may each make one for a place, so tell them apart
 * by number.
 */
final class State {
  enum Kind {
    TOKEN,
    CALL,
    CHOICE,
    END,
    CLOSED
  }

  static final int NONE = -1;

  final Kind kind;
  final int number;

  /** The number of the state after the token, or after the call. */
  final int next;

  /** The rule that is called. */
  final int rule;

  /** The alternatives of a choice, or the start of the rule that is called. */
  final State[] options;

  /** Whether the rule can end here without another token. */
  final boolean canEnd;

  /** The tokens that can come next in the rule, as the words of a BitSet, whose calls are slow. */
  private final long[] types;

  /** For a choice, what {@link #decidedBy} has found for each type of token. */
  private final @Nullable State[] decided;

  State(Kind kind, int number, int next, int rule, long[] types, boolean canEnd, State... options) {
    this.kind = kind;
    this.number = number;
    this.next = next;
    this.rule = rule;
    this.types = types;
    this.canEnd = canEnd;
    this.options = options;
    this.decided = new State[kind == Kind.CHOICE ? Keywords.TYPES : 0];
  }

  /** A new set of all the tokens that can come next in these states. */
  static long[] typesOf(State... states) {
    long[] all = new long[Keywords.TYPES / Long.SIZE + 1];
    for (State state : states) {
      for (int i = 0; i < all.length; i++) {
        all[i] |= state.types[i];
      }
    }
    return all;
  }

  boolean takes(int type) {
    return (types[type >> 6] & 1L << type) != 0;
  }

  BitSet types() {
    return BitSet.valueOf(types);
  }

  /** Where a token alone leads from this choice; the choice itself if that takes more to tell. */
  State decidedBy(int type) {
    State known = decided[type];
    return known == null ? decide(type) : known;
  }

  private State decide(int type) {
    State option = onlyOptionFor(type);
    State state =
        option.number != number && option.kind == Kind.CHOICE ? option.decidedBy(type) : option;
    decided[type] = state;
    return state;
  }

  /** A token that fits no option gets the last, at which the parser gives up. */
  private State onlyOptionFor(int type) {
    int last = options.length - 1;
    int found = NONE;
    for (int i = 0; i <= last; i++) {
      if (options[i].canEnd || options[i].takes(type)) {
        // Whether an option may end the rule here depends on the rules that are open.
        if (found != NONE || (options[i].canEnd && i != last)) {
          return this;
        }
        found = i;
      }
    }
    return options[found == NONE ? last : found];
  }
}
