package dev.hiveprep.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class QuotesAndCommentsTest {
  private static final String ALPHABET = "'\"`\\-\r\n a";

  @Test
  void endsEachWhereTheLexerDoes() {
    Random random = new Random(1);
    int compared = 0;
    for (int round = 0; round < 2_000; round++) {
      StringBuilder chars = new StringBuilder();
      random.ints(12, 0, ALPHABET.length()).forEach(i -> chars.append(ALPHABET.charAt(i)));
      String text = chars.toString();
      Tokens tokens = Tokens.of(text);
      for (int i = 0; i < tokens.size(); i++) {
        int at = tokens.start(i);
        if (tokens.isComment(i)) {
          assertEquals(tokens.end(i), QuotesAndComments.endOfLine(text, at), text);
        } else if (QuotesAndComments.isQuote(text.charAt(at))) {
          // Quotes that touch are one token.
          while (at < tokens.end(i)) {
            at = QuotesAndComments.closingQuote(text, at) + 1;
          }
          assertEquals(tokens.end(i) + (tokens.kind(i) == Tokens.Kind.UNCLOSED ? 1 : 0), at, text);
          compared++;
        }
      }
    }
    assertTrue(compared > 1_000);
  }
}
