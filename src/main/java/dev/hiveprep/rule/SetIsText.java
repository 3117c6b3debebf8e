package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.source.Text.Value;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.Definition.Origin;
import dev.hiveprep.variable.Variable;
import java.util.regex.Pattern;

/** A query or a call that SET stored as text, used as if it were its result. */
final class SetIsText implements Rule {
  private final Review review;

  SetIsText(Review review) {
    this.review = review;
  }

  @Override
  public void check(Statement statement) {
    for (Value value : statement.values()) {
      Definition definition = review.scope().get(Variable.readBy(value.expansion().name()));
      if (definition == null
          || definition.origin() != Origin.SET
          || !isCode(statement.charsOf(value))) {
        continue;
      }
      Surroundings around = statement.around(value);
      boolean isData =
          around.isWholeString(value.start(), value.end())
              || around.isLocation()
              || around.isCompared();
      if (around.isString() && isData) {
        review.finding(
            Values.error(
                    RuleId.SET_IS_TEXT,
                    value,
                    "holds the text " + review.quote(definition.value()) + ", not its result")
                .withEffect("SET runs nothing, so this string is that text")
                .withHelp(
                    "use the reference without quotes, or compute the value first and pass it with"
                        + " --hivevar"));
        statement.mask(value.start(), value.end());
      }
    }
  }

  private static boolean isCode(String value) {
    boolean candidate =
        value.indexOf('(') >= 0
            || value.startsWith("`")
            || value.regionMatches(true, 0, "select", 0, 6)
            || value.regionMatches(true, 0, "current_", 0, 8);
    return candidate && Shape.CODE.matcher(value).matches();
  }

  private static final class Shape {
    private static final String FUNCTIONS =
        "[a-z]+_\\w+|cast|concat|substr(ing)?|year|month|day|hour|trunc|datediff|now|max|min|count|sum|upper|lower|if|nvl|coalesce|replace|lpad";
    static final Pattern CODE =
        Pattern.compile(
            "(?is)\\(?\\s*select\\s.*(\\sfrom\\s|\\(|_).*|("
                + FUNCTIONS
                + ") ?\\(.*\\)|current_(date|timestamp)|`\\w+ .*`");
  }
}
