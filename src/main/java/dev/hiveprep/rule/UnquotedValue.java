package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.Text.Value;
import dev.hiveprep.variable.Reference;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A date or a path that lands outside quotes. */
final class UnquotedValue implements Rule {
  private static final String ARITHMETIC =
      "Hive reads it as arithmetic on numbers, and reports nothing";

  private final Review review;

  UnquotedValue(Review review) {
    this.review = review;
  }

  @Override
  public void check(Statement statement) {
    if (statement.isSql() && review.circumstances().mainFile() == null) {
      checkInline(statement);
    }
    for (Value value : statement.isSql() ? statement.values() : List.<Value>of()) {
      String chars = statement.charsOf(value);
      if ((chars.indexOf('-') < 0 && chars.indexOf('/') < 0) || statement.isMasked(value.start())) {
        continue;
      }
      boolean date = Shapes.DATE.matcher(chars).matches();
      if ((date || Shapes.PATH.matcher(chars).matches()) && statement.around(value).isCode()) {
        report(statement, value, date);
        statement.mask(value.start(), value.end());
        if (!date) {
          statement.markUnparsable();
        }
      }
    }
  }

  /** In SQL on a command line, it is the shell that puts dates in and takes quotes off. */
  private void checkInline(Statement statement) {
    for (Matcher date = Shapes.COMPARED_DATE.matcher(statement.chars()); date.find(); ) {
      if (statement.isTyped(date.start(1), date.end(1))
          && statement.around(date.start(1)).isCode()) {
        review.finding(
            Diagnostic.error(
                    RuleId.UNQUOTED_VALUE,
                    statement.site(date.start(), date.start() + 1),
                    "the date " + date.group(1) + " reaches Hive with no quotes")
                .withEffect(ARITHMETIC)
                .withHelp("put it in quotes of a kind that the shell leaves alone"));
      }
    }
  }

  private void report(Statement statement, Value value, boolean date) {
    Text text = statement.text().slice(value.start(), value.end());
    Span site = value.expansion().site();
    boolean alone =
        standsAlone(statement.chars(), value.start() - 1)
            && standsAlone(statement.chars(), value.end());
    boolean arithmetic = date && alone && text.string().length() <= "yyyy-mm-dd".length();
    Diagnostic finding =
        Values.error(
                RuleId.UNQUOTED_VALUE,
                value,
                "is the " + (date ? "date " : "path ") + review.quote(text) + " and has no quotes")
            .withEffect(arithmetic ? ARITHMETIC : "the statement fails to parse");
    review.finding(
        alone
            ? finding
                .withHelp("write '" + site.text() + "'")
                .withFix(Fix.replacing(site, "'" + site.text() + "'", false))
            : finding.withHelp(
                date
                    ? "a name can't hold this date; pass it as digits alone"
                    : "put the whole path in quotes"));
  }

  private static boolean standsAlone(String chars, int neighbour) {
    return neighbour < 0
        || neighbour >= chars.length()
        || !(Reference.isNameCharacter(chars.charAt(neighbour)) || chars.charAt(neighbour) == '/');
  }

  private static final class Shapes {
    static final Pattern DATE =
        Pattern.compile(
            "\\d{4}([-/])\\d\\d?\\1\\d\\d?([-T"
                + " ][\\d:.-]+Z?)?|(19|20)\\d\\d-(0[1-9]|1[0-2])|\\d\\d?/\\d\\d?/\\d{4}");
    static final Pattern COMPARED_DATE =
        Pattern.compile("[=<>]\\s*((?:19|20)\\d\\d-\\d\\d-\\d\\d)\\b");
    static final Pattern PATH = Pattern.compile("[a-z][a-z0-9+.-]*:/\\S*|/[A-Za-z][\\w.=/-]*");
  }
}
