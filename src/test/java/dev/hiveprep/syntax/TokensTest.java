package dev.hiveprep.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.source.Text;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TokensTest {
  @Test
  void tellsNamesFromNumbers() {
    assertEquals(
        List.of("WORD 1a", "NUMBER 1L", "NUMBER 1.5e-3", "NUMBER 10M", "NUMBER 1.5", "WORD x"),
        lex("1a 1L 1.5e-3 10M 1.5x"));
  }

  @Test
  void joinsStringsThatTouch() {
    assertEquals(
        List.of("STRING 'it''s'", "STRING \"a\\\"\"", "QUOTED_NAME `a``b`"),
        lex("'it''s' \"a\\\"\" `a``b`"));
  }

  @Test
  void nestsBlockComments() {
    assertEquals(
        List.of("BLOCK_COMMENT /* a /* b */ c */", "LINE_COMMENT -- d", "UNCLOSED /* /* */"),
        lex("/* a /* b */ c */-- d\r\n/* /* */"));
  }

  @Test
  void gluesNameCharactersToUnknownValues() {
    assertEquals(
        List.of("UNKNOWN t_§§x", "SYMBOL .", "UNKNOWN §", "STRING '§'"), lex("t_§§x.§ '§'"));
  }

  @Test
  void keepsWhatHiveHasNoUseFor() {
    assertEquals(List.of("STRAY #", "STRAY 名😀", "UNCLOSED 'a\\"), lex("# 名😀 'a\\"));
  }

  @Test
  void findsTokensByOffsetAndWord() {
    Tokens tokens = Tokens.of(" use  db");
    assertEquals(
        List.of(-1, 0, 0, 0, -1, -1, 1, 1, -1),
        IntStream.rangeClosed(0, 8).map(tokens::indexAt).boxed().toList());
    assertTrue(tokens.is(0, "USE"));
    assertFalse(tokens.is(0, "US") || tokens.is(-1, "USE") || tokens.is(2, "DB"));
  }

  private static List<String> lex(String text) {
    Tokens tokens = Tokens.of(text.replace('§', Text.UNKNOWN));
    return IntStream.range(0, tokens.size())
        .mapToObj(i -> tokens.kind(i) + " " + tokens.text(i).replace(Text.UNKNOWN, '§'))
        .toList();
  }
}
