package dev.hiveprep.syntax;

import static dev.hiveprep.syntax.QuotesAndComments.blockCommentEnd;
import static dev.hiveprep.syntax.QuotesAndComments.closingQuote;
import static dev.hiveprep.syntax.QuotesAndComments.endOfLine;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class QuotesAndCommentsTest {
  @Test
  void aBackslashEscapesInStringsAndNotInNames() {
    assertEquals(4, closingQuote("'\\'\"'x", 0));
    assertEquals(3, closingQuote("\"\\\\\"\"", 0));
    assertEquals(2, closingQuote("`\\``", 0));
    assertEquals(3, closingQuote("'a\\", 0));
  }

  @Test
  void aLineEndsAtEitherCharacterOrWithTheText() {
    assertEquals(1, endOfLine("a\r\nb\nc", 0));
    assertEquals(4, endOfLine("a\r\nb\nc", 3));
    assertEquals(6, endOfLine("a\r\nb\nc", 5));
  }

  @Test
  void blockCommentsNestAndShareNoStar() {
    assertEquals(8, blockCommentEnd("/*/**/*/*/", 0));
    assertEquals(-1, blockCommentEnd("/*/", 0));
  }
}
