package dev.hiveprep.syntax.parser;

import dev.hiveprep.source.Resources;

/**
 * ANTLR's network of states for the grammar, as the build has written it. ANTLR's own form must be
 * read whole, which takes a quarter of a short run.
 *
 * <p>Each character is a number. First come the offsets of the rows; then a row for each state; and
 * last a row with the first state of each rule.
 */
final class Network {
  /** The row's first character. The next state follows, and then the types that it takes. */
  static final char TOKEN = 'T';

  /** The state after the call follows, and then the rule. */
  static final char CALL = 'R';

  /** The first state of each alternative follows. */
  static final char CHOICE = 'C';

  private static final String TABLE = Resources.text(Network.class, "network.txt");

  static final int STATES = TABLE.charAt(0) - 2;

  private static final String RULE_STARTS = row(STATES);

  static final int RULES = RULE_STARTS.length();

  private Network() {}

  static String row(int state) {
    return TABLE.substring(TABLE.charAt(state), TABLE.charAt(state + 1));
  }

  static int startOf(int rule) {
    return RULE_STARTS.charAt(rule);
  }
}
