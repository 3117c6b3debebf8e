package dev.hiveprep.rule;

import dev.hiveprep.client.Command.Kind;
import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.rule.Placeholder.Form;
import dev.hiveprep.source.Span;
import dev.hiveprep.syntax.Tokens;
import dev.hiveprep.variable.Variable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text that was meant as a reference, in a form that Hive leaves alone. */
final class MalformedReference implements Rule {
  private final Review review;
  private final KnownNames names;

  MalformedReference(Review review) {
    this.review = review;
    this.names = new KnownNames(review);
  }

  @Override
  public void check(Statement statement) {
    Span nameless = statement.step().substituted().namelessProperty();
    if (nameless != null) {
      review.finding(
          Diagnostic.error(
                  RuleId.MALFORMED_REFERENCE,
                  nameless,
                  "this comes to ${system:}, which names no property")
              .withEffect("the command fails"));
      statement.settle();
      return;
    }
    if (statement.chars().indexOf('\\') >= 0) {
      statement.values().forEach(value -> checkEscape(statement, value.start()));
      statement.unresolved().forEach(reference -> checkEscape(statement, reference.start()));
    }
    List<Placeholder> placeholders =
        statement.substitutionIsOn() ? Placeholder.in(statement.chars()) : List.of();
    if (placeholders.isEmpty()) {
      return;
    }
    Tokens tokens = statement.tokens();
    Set<Integer> claimed = new HashSet<>();
    for (Placeholder found : placeholders) {
      Surroundings around = new Surroundings(tokens, found.start(), statement.isSql());
      boolean wrongBracket =
          found.form() == Form.UNCLOSED
              && !around.isCode()
              && statement.chars().startsWith(")", found.end());
      Placeholder placeholder =
          wrongBracket
              ? new Placeholder(found.start(), found.end() + 1, found.form(), found.name())
              : found;
      boolean typed = statement.isTyped(placeholder.start(), placeholder.end());
      Severity severity =
          typed && !around.isComment() ? weigh(placeholder, statement, around) : null;
      if (severity != null) {
        report(placeholder, statement, around, severity);
        claimed.add(placeholder.start());
        statement.mask(placeholder.start(), placeholder.end());
      }
    }
    statement.unresolved().removeIf(reference -> claimed.contains(reference.start()));
  }

  /** A backslash that kept a shell from the reference is often copied along with the SQL. */
  private void checkEscape(Statement statement, int start) {
    String chars = statement.chars();
    if (!chars.startsWith("\\", start - 1)
        || chars.startsWith("\\", start - 2)
        || !statement.isTyped(start - 1, start)) {
      return;
    }
    Surroundings around = statement.around(start - 1);
    if (around.isCode() || (around.isString() && !around.follows("BY"))) {
      Span backslash = statement.site(start - 1, start);
      review.finding(
          Diagnostic.of(
                  RuleId.MALFORMED_REFERENCE,
                  around.isCode() ? review.absenceSeverity() : Severity.WARNING,
                  backslash,
                  "a backslash does not escape a reference in Hive")
              .withEffect("Hive puts the value in, and the backslash stays before it")
              .withHelp("remove the backslash")
              .withFix(Fix.replacing(backslash, "", false)));
      if (around.isCode()) {
        statement.markUnparsable();
      }
    }
  }

  /** How sure it is that a reference was meant; null where it more likely was not. */
  private @Nullable Severity weigh(
      Placeholder placeholder, Statement statement, Surroundings around) {
    boolean namespaced = Variable.hasNamespace(placeholder.name());
    if (!namespaced && !around.isCode() && OtherLanguages.explain(placeholder, statement, around)) {
      return null;
    }
    boolean known = namespaced || names.variableNamed(placeholder.variable().name()) != null;
    if (around.isCode()) {
      return weighInCode(placeholder, statement, around, known);
    }
    boolean whole = around.isWholeString(placeholder.start(), placeholder.end());
    boolean besideReference =
        around.isString() && statement.hasReferenceIn(around.contentStart(), around.contentEnd());
    if (placeholder.form() == Form.FOREIGN) {
      return review.absenceSeverity();
    }
    if (known || besideReference || around.isLocation() || (whole && around.isPartitionValue())) {
      return Severity.ERROR;
    }
    if (placeholder.form().opensLikeReference()) {
      return Severity.WARNING;
    }
    boolean path =
        statement.kind() == Kind.ADD
            || statement.kind() == Kind.DFS
            || statement.kind() == Kind.SOURCE;
    boolean plausible =
        placeholder.form() == Form.NO_DOLLAR || Shape.PARAMETER.matcher(placeholder.name()).find();
    return path || (whole && plausible && around.isCompared()) ? Severity.WARNING : null;
  }

  /** In code Hive is sure to fail, unless some other tool fills the placeholder in first. */
  private @Nullable Severity weighInCode(
      Placeholder placeholder, Statement statement, Surroundings around, boolean known) {
    if (placeholder.form() == Form.ANGLE) {
      boolean operandIsDue =
          around.follows(
              "=",
              "FROM",
              "TABLE",
              "INTO",
              "USE",
              "JOIN",
              "LOCATION",
              "EXISTS",
              "LIMIT",
              "BETWEEN",
              "AND",
              ".");
      boolean inName = statement.chars().startsWith("_", placeholder.start() - 1);
      if (!operandIsDue && !(known && inName)) {
        return null;
      }
    }
    return known ? Severity.ERROR : review.absenceSeverity();
  }

  private void report(
      Placeholder placeholder, Statement statement, Surroundings around, Severity severity) {
    Span site = statement.site(placeholder.start(), placeholder.end());
    String shown = review.quote(statement.text().slice(placeholder.start(), placeholder.end()));
    Diagnostic finding =
        Diagnostic.of(
                RuleId.MALFORMED_REFERENCE,
                severity,
                site,
                shown + " " + placeholder.form().fault())
            .withEffect(Absences.effectOfLeftover(around));
    if (placeholder.name().isEmpty()) {
      review.finding(finding.withHelp("write ${NAME}, and pass the value with --hivevar"));
      return;
    }
    Variable known =
        Variable.hasNamespace(placeholder.name()) ? null : names.variableNamed(placeholder.name());
    String reference = known == null ? "${" + placeholder.name() + "}" : known.reference();
    boolean hasValue = review.scope().get(known == null ? placeholder.variable() : known) != null;
    boolean sure =
        severity == Severity.ERROR
            && !mayBeProse(placeholder, statement, around, known != null)
            && placeholder.form() != Form.MODIFIED
            && (hasValue || (names.scriptsHaveReferences() && !review.passersAreKnown()));
    boolean maybeForeign = known == null && !placeholder.form().opensLikeReference();
    review.finding(
        finding
            .withHelp(
                "write "
                    + reference
                    + (maybeForeign
                        ? "; if another tool fills it in, name its form under templates in the config"
                        : ""))
            .withFix(Fix.replacing(site, reference, sure)));
  }

  /** In running text a placeholder may be meant as it stands, whatever its name. */
  private static boolean mayBeProse(
      Placeholder placeholder, Statement statement, Surroundings around, boolean known) {
    if (!around.isString()
        || around.isLocation()
        || placeholder.form().opensLikeReference()
        || Variable.hasNamespace(placeholder.name())) {
      return false;
    }
    boolean standsLikeValue =
        around.isWholeString(placeholder.start(), placeholder.end())
            || statement.hasReferenceIn(around.contentStart(), around.contentEnd());
    return !(standsLikeValue && (known || around.isCompared()));
  }

  private static final class Shape {
    static final Pattern PARAMETER =
        Pattern.compile(
            "(?i)(^|_)(day|date|dt|ds|hour|month|year|path|dir|input|output|yyyy\\w*)($|_)");
  }
}
