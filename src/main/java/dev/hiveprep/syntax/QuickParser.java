package dev.hiveprep.syntax;

import java.util.List;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.RuleTransition;

/**
 * The generated parser, run without a tree, recovery or backtracking. It follows the likeliest
 * reading only: what it accepts is valid, and what it doesn't goes to {@link ThoroughParser}.
 */
final class QuickParser extends HiveQlParser {
  static final int ACCEPTED = -1;

  /** Keeps the recursion well inside a thread's default stack. */
  private static final int MOST_RULES_OPEN = 600;

  private static final TokenSource NO_TOKENS = new ListTokenSource(List.of());
  private static final TokenStream NO_INPUT = new BufferedTokenStream(NO_TOKENS);
  private static final int UNDECIDED = -2;
  private static final int[] USUAL_VALUES = {NAME, NUMBER, TEXT};
  private static final Token ANY_TOKEN = new CommonToken(Token.INVALID_TYPE);

  private final Terminals terminals;
  private final Language language;
  private int position;
  private int current = UNDECIDED;
  private int rulesOpen;

  private QuickParser(Terminals terminals, Language language) {
    super(NO_INPUT);
    this.terminals = terminals;
    this.language = language;
    _input = new Input();
    _interp = new Chooser();
    _errHandler = new NoRecovery();
  }

  /** {@link #ACCEPTED}, or the position at which the parser gave up. */
  static int reach(Terminals terminals, Language language) {
    QuickParser parser = new QuickParser(terminals, language);
    try {
      parser.statement();
      return ACCEPTED;
    } catch (GiveUp e) {
      return parser.position;
    }
  }

  @Override
  public void enterRule(ParserRuleContext context, int state, int rule) {
    if (++rulesOpen > MOST_RULES_OPEN || !language.admits(rule, terminals, position)) {
      throw new GiveUp();
    }
    setState(state);
    _ctx = context;
  }

  @Override
  public void enterOuterAlt(ParserRuleContext context, int alternative) {}

  @Override
  public void exitRule() {
    rulesOpen--;
    _ctx = _ctx.getParent();
  }

  @Override
  public Token match(int type) {
    if (currentType() != type) {
      throw new GiveUp();
    }
    return consume();
  }

  @Override
  public Token consume() {
    position++;
    current = UNDECIDED;
    return ANY_TOKEN;
  }

  private int currentType() {
    if (current == UNDECIDED) {
      current = decide();
    }
    return current;
  }

  /** Reads a word as a keyword only where one can stand, and an unknown value as a single token. */
  private int decide() {
    for (; terminals.type(position) == UNKNOWN_VALUE; position++) {
      for (int usual : USUAL_VALUES) {
        if (canComeNext(usual)) {
          return usual;
        }
      }
    }
    int type = terminals.type(position);
    if (type == Language.END) {
      return Token.EOF;
    }
    return language.isUnreserved(type) && !canComeNext(type) ? NAME : type;
  }

  private boolean canComeNext(int type) {
    return canComeNext(Language.NETWORK.states.get(getState()), type);
  }

  private boolean canComeNext(ATNState from, int type) {
    Language.Next next = language.next(from);
    for (RuleContext rule = _ctx; !next.types().get(type); rule = rule.parent) {
      if (!next.canEnd() || rule.isEmpty()) {
        return false;
      }
      ATNState caller = Language.NETWORK.states.get(rule.invokingState);
      next = language.next(((RuleTransition) caller.transition(0)).followState);
    }
    return true;
  }

  /** The generated code asks its input for nothing but the current type. */
  private final class Input extends BufferedTokenStream {
    Input() {
      super(NO_TOKENS);
    }

    @Override
    public int LA(int ahead) {
      return currentType();
    }

    @Override
    public Token LT(int ahead) {
      return ANY_TOKEN;
    }
  }

  /** Replaces ANTLR's adaptive prediction, which costs more to warm up than most runs take. */
  private final class Chooser extends ParserATNSimulator {
    Chooser() {
      super(QuickParser.this, Language.NETWORK, _decisionToDFA, _sharedContextCache);
    }

    @Override
    public int adaptivePredict(TokenStream input, int decision, ParserRuleContext context) {
      int type = Math.max(currentType(), Language.END);
      ATNState choice = atn.decisionToState.get(decision);
      int last = choice.getNumberOfTransitions() - 1;
      // The first that fits wins. The last needs no test: if it is wrong, the parser gives up
      // anyway.
      int chosen = -1;
      for (int i = 0; i <= last; i++) {
        if (i == last && chosen < 0) {
          return last + 1;
        }
        if (canComeNext(choice.transition(i).target, type)) {
          if (chosen >= 0
              && Lookahead.fits(choice.transition(chosen).target, terminals, position, language)) {
            break;
          }
          chosen = i;
        }
      }
      return chosen + 1;
    }
  }

  private static final class NoRecovery extends DefaultErrorStrategy {
    @Override
    public void sync(Parser parser) {}

    @Override
    public void reportMatch(Parser parser) {}

    @Override
    public Token recoverInline(Parser parser) {
      throw new GiveUp();
    }

    @Override
    public void reportError(Parser parser, RecognitionException e) {
      throw new GiveUp();
    }
  }

  private static final class GiveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    GiveUp() {
      super(null, null, false, false);
    }
  }
}
