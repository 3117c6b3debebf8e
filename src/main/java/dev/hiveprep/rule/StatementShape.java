package dev.hiveprep.rule;

import dev.hiveprep.syntax.Keywords;
import dev.hiveprep.syntax.Tokens;

/**
 * What decides whether a statement parses: its keywords and symbols, but no name and no constant.
 */
final class StatementShape {
  private StatementShape() {}

  static String of(Tokens tokens) {
    StringBuilder shape = new StringBuilder();
    for (int i = 0; i < tokens.size(); i++) {
      shape.append(
          switch (tokens.kind(i)) {
            case LINE_COMMENT, BLOCK_COMMENT -> "";
            case WORD -> word(tokens.text(i));
            case NUMBER, QUOTED_NAME, UNKNOWN -> " x";
            case STRING -> " ''";
            case UNCLOSED -> " '";
            case SYMBOL, STRAY -> " " + tokens.text(i);
          });
    }
    return shape.toString();
  }

  private static String word(String word) {
    int type = Keywords.typeOf(word);
    return Keywords.isKeyword(type) ? " " + Keywords.word(type) : " x";
  }
}
