package dev.hiveprep.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hiveprep.source.Text;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

class LexerTest {
  @Test
  void aFractionOrAnExponentTakesOnlyTheSuffixesOfFractions() {
    assertTokens("TYPED_NUMBER(1y) TYPED_NUMBER(1BD) TYPED_NUMBER(1.d)", "1y 1BD 1.d");
    assertTokens("TYPED_NUMBER(1e+2bd) BYTE_COUNT(1b) BYTE_COUNT(2G)", "1e+2bd 1b 2G");
    assertTokens("NUMBER(1.5) NAME(L) NUMBER(1e-2) NAME(k)", "1.5L 1e-2k");
  }

  @Test
  void aLongerNameBeatsANumber() {
    assertTokens("NUMBER(1e2) NAME(1e2L) NAME(1Lx) NAME(1_)", "1e2 1e2L 1Lx 1_");
    assertTokens("NAME(1e) PLUS(+) NUMBER(1.) NAME(e) DOT(.) NUMBER(5)", "1e+ 1.e .5");
    assertTokens("HEX_NUMBER(0xaF) NAME(0x) NAME(0xG) NAME(1xA)", "0xaF 0x 0xG 1xA");
    assertTokens("UNKNOWN_VALUE(1e§) NUMBER(1.5) UNKNOWN_VALUE(§)", "1e§ 1.5§");
  }

  @Test
  void aStringEndsBeforeAnUnclosedOneThatTouchesIt() {
    assertTokens("TEXT('a'\"b\") TEXT('')", "'a'\"b\" ''");
    assertTokens("TEXT('a') UNCLOSED('b\\')", "'a''b\\'");
  }

  @Test
  void twoBackticksInANameAreOneOfItsCharacters() {
    assertTokens("EMPTY_NAME(``) QUOTED_NAME(````) QUOTED_NAME(`a\\`)", "`` ```` `a\\`");
    assertTokens("UNCLOSED(`a``b)", "`a``b");
    assertTokens("UNCLOSED(```)", "```");
  }

  @Test
  void anUnderscoreStartsNoName() {
    assertTokens("CHARSET(_UTF-8) STRAY(_) UNKNOWN_VALUE(_a§)", "_UTF-8 _ _a§");
  }

  @Test
  void takesTheLongestSymbol() {
    assertTokens("NULL_SAFE(<=>) UNEQUAL(<>) EQUAL(==) EQUAL(=) OR_EQUAL(<=)", "<=><>===<=");
    assertTokens("TYPE_PART($key$) PUNCTUATION($) HINT(/*+*/) DASH(-)", "$key$$/*+*/-");
  }

  private static void assertTokens(String expected, String sql) {
    StringJoiner tokens = new StringJoiner(" ");
    for (Lexer lexer = new Lexer(sql.replace('§', Text.UNKNOWN)); lexer.hasNext(); ) {
      String type = Keywords.word(lexer.next());
      tokens.add(type + "(" + sql.substring(lexer.start(), lexer.end()) + ")");
    }
    assertEquals(expected, tokens.toString());
  }
}
