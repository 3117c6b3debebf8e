package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.source.Text.Value;
import dev.hiveprep.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/** A value that breaks or doubles the quotes around its reference. */
final class QuoteClash implements Rule {
  private final Review review;

  QuoteClash(Review review) {
    this.review = review;
  }

  @Override
  public void check(Statement statement) {
    if (!statement.isSql() || statement.values().isEmpty()) {
      return;
    }
    // One value may close the string that another opens.
    boolean endsUnclosed = statement.endsUnclosed();
    for (Value value : statement.values()) {
      String chars = statement.charsOf(value);
      boolean hasQuote =
          chars.indexOf('\'') >= 0 || chars.indexOf('"') >= 0 || chars.endsWith("\\");
      if (!hasQuote || statement.isMasked(value.start())) {
        continue;
      }
      Diagnostic finding = judge(statement, value, chars, endsUnclosed);
      if (finding != null) {
        review.finding(finding);
        statement.mask(value.start(), value.end());
      }
    }
  }

  private @Nullable Diagnostic judge(
      Statement statement, Value value, String chars, boolean endsUnclosed) {
    Surroundings around = statement.around(value);
    String is = "is " + review.quote(statement.text().slice(value.start(), value.end()));
    if (!around.isString()) {
      Tokens own = Tokens.of(chars);
      boolean open =
          around.isCode() && own.size() > 0 && own.kind(own.size() - 1) == Tokens.Kind.UNCLOSED;
      return open && endsUnclosed
          ? Values.error(
                  RuleId.QUOTE_CLASH, value, is + ", which opens a string and never closes it")
              .withEffect("the statement fails to parse")
              .withHelp(
                  "close the quote in the value, or escape it and put the reference in quotes")
          : null;
    }
    char quote = statement.chars().charAt(around.contentEnd());
    boolean quoted =
        chars.length() > 1
            && "'\"".indexOf(chars.charAt(0)) >= 0
            && chars.endsWith(chars.substring(0, 1));
    boolean isData = around.isCompared() || around.isLocation();
    if (quoted
        && (chars.charAt(0) == quote
            || (isData && around.isWholeString(value.start(), value.end())))) {
      return Values.error(
              RuleId.QUOTE_CLASH,
              value,
              is + ", with quotes of its own, and is put in quotes again")
          .withEffect(
              chars.charAt(0) == quote
                  ? "the value ends up outside the string"
                  : "the inner quotes become part of the data")
          .withHelp("keep the quotes in the value or in the statement, not in both");
    }
    return breaksString(chars, quote, value.end() == around.contentEnd())
        ? Values.error(
                RuleId.QUOTE_CLASH, value, is + ", which breaks the string that it stands in")
            .withEffect("Hive pastes values in as they are, so the string ends in the wrong place")
            .withHelp(
                "put a backslash before the "
                    + (chars.indexOf(quote) < 0 ? "last backslash" : "quote")
                    + " in the value")
        : null;
  }

  /** A value such as {@code a','b} leaves its string and comes back on purpose. */
  private static boolean breaksString(String value, char quote, boolean endsString) {
    boolean inside = true;
    int i = 0;
    for (; i < value.length(); i++) {
      if (value.charAt(i) == '\\' && inside) {
        i++;
      } else if (value.charAt(i) == quote) {
        if (inside && i + 1 < value.length() && Character.isLetterOrDigit(value.charAt(i + 1))) {
          return true;
        }
        inside = !inside;
      }
    }
    return !inside || (i > value.length() && endsString);
  }
}
