package dev.hiveprep.syntax;

import java.util.BitSet;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/** The grammar as one version of Hive reads it. */
final class Language {
  /** ANTLR's network of states for the grammar. */
  static final ATN NETWORK = HiveQlParser._ATN;

  /** Stands for the end of the statement, for which ANTLR has a negative type. */
  static final int END = 0;

  private static final Language[] ALL = new Language[HiveVersion.values().length * 2];

  static {
    for (HiveVersion version : HiveVersion.values()) {
      ALL[version.ordinal() * 2] = new Language(version, false);
      ALL[version.ordinal() * 2 + 1] = new Language(version, true);
    }
  }

  private final HiveVersion version;
  private final boolean laterWordsReserved;
  // Filled on demand. Threads may race, since each stores an equal and immutable value.
  private final @Nullable Next[] next = new Next[NETWORK.states.size()];

  /**
   * What can come next in a rule.
   *
   * @param canEnd whether the rule can also end without another token
   */
  record Next(BitSet types, boolean canEnd) {}

  private Language(HiveVersion version, boolean laterWordsReserved) {
    this.version = version;
    this.laterWordsReserved = laterWordsReserved;
  }

  static Language of(HiveVersion version, boolean laterWordsReserved) {
    return ALL[version.ordinal() * 2 + (laterWordsReserved ? 1 : 0)];
  }

  HiveVersion version() {
    return version;
  }

  /** Why the statement doesn't parse, or null if it does. */
  @Nullable Failure failure(Terminals terminals) {
    return QuickParser.accepts(terminals, this) ? null : ThoroughParser.failure(terminals, this);
  }

  /** Whether this is a keyword that may also be a name. */
  boolean isUnreserved(int type) {
    return Keywords.isKeyword(type) && Keywords.canBeName(type, version, laterWordsReserved);
  }

  /** False for the empty rules that mark the syntax of other versions. */
  boolean has(int rule) {
    return switch (rule) {
      case HiveQlParser.RULE_legacy -> version == HiveVersion.LEGACY;
      case HiveQlParser.RULE_before3 -> !version.isAtLeast(HiveVersion.V3_1);
      case HiveQlParser.RULE_before4 -> !version.isAtLeast(HiveVersion.V4_0);
      case HiveQlParser.RULE_since3 -> version.isAtLeast(HiveVersion.V3_1);
      case HiveQlParser.RULE_since4 -> version.isAtLeast(HiveVersion.V4_0);
      default -> true;
    };
  }

  /** Whether the token can come next in the state's rule, as what it is or as a name. */
  boolean takes(ATNState state, int type) {
    BitSet types = next(state).types();
    return types.get(type) || (types.get(HiveQlParser.NAME) && isUnreserved(type));
  }

  Next next(ATNState state) {
    Next known = next[state.stateNumber];
    if (known == null) {
      known = findNext(state);
      next[state.stateNumber] = known;
    }
    return known;
  }

  private Next findNext(ATNState state) {
    BitSet types = new BitSet(Keywords.TYPES);
    if (state instanceof RuleStopState) {
      return new Next(types, true);
    }
    boolean canEnd = false;
    for (int i = 0; i < state.getNumberOfTransitions(); i++) {
      Transition move = state.transition(i);
      if (!move.isEpsilon()) {
        for (Interval range : move.label().getIntervals()) {
          types.set(range.a == Token.EOF ? END : range.a, Math.max(range.b, END) + 1);
        }
      } else if (has(move.target.ruleIndex)) {
        Next ahead = next(move.target);
        types.or(ahead.types());
        if (ahead.canEnd() && move instanceof RuleTransition call) {
          ahead = next(call.followState);
          types.or(ahead.types());
        }
        canEnd |= ahead.canEnd();
      }
    }
    return new Next(types, canEnd);
  }
}
