package dev.hiveprep.rule.variable;

import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.rule.fact.ParameterNames;
import dev.hiveprep.rule.fact.Placeholder;
import dev.hiveprep.rule.fact.Placeholder.Form;
import dev.hiveprep.rule.fact.StatementFacts;
import dev.hiveprep.rule.fact.Surroundings;
import dev.hiveprep.syntax.CommandKind;
import dev.hiveprep.variable.Variable;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Weighs what speaks for a placeholder being a mistyped reference, and not text or a template's.
 */
final class PlaceholderEvidence {

  private static final Set<String> MARKERS =
      Set.of(
          "ALL", "BLANK", "DEFAULT", "EMPTY", "MISSING", "NA", "NONE", "NULL", "OTHER", "UNK",
          "UNKNOWN");

  private final Placeholder placeholder;
  private final StatementFacts statement;
  private final Surroundings around;
  private final Form form;
  private final boolean namespaced;
  private final @Nullable Variable known;
  private final boolean hasValue;

  PlaceholderEvidence(Placeholder placeholder, StatementFacts statement, KnownNames names) {
    this.placeholder = placeholder;
    this.statement = statement;
    this.around = statement.around(placeholder.start());
    this.form = placeholder.form();
    this.namespaced = Variable.hasNamespace(placeholder.name());
    this.known = namespaced ? placeholder.variable() : names.variableNamed(placeholder.name());
    this.hasValue = known != null && names.hasValue(known);
  }

  /** Null where it more likely was not meant as a reference. */
  @Nullable Severity severity(Severity ofMissingValue) {
    // In code Hive is sure to fail, unless some other tool fills the placeholder in first.
    if (around.isCode()) {
      return known != null ? Severity.ERROR : ofMissingValue;
    }
    if (!namespaced && OtherLanguages.explain(placeholder, statement, around)) {
      return null;
    }
    if (form == Form.FOREIGN) {
      return ofMissingValue;
    }
    if (form == Form.UNFILLED || form == Form.POSITIONAL) {
      // An empty JSON object is compared with often enough.
      boolean placed =
          around.isPartitionValue()
              || around.isLocation()
              || (form == Form.UNFILLED && around.steersData());
      return placed ? Severity.WARNING : null;
    }
    if (known != null) {
      return Severity.ERROR;
    }
    if (isBesideReference() || around.isLocation() || around.isPartitionValue()) {
      return isInCapitals() || form == Form.EMPTY ? Severity.ERROR : Severity.WARNING;
    }
    if (around.isString() && around.steersData() && standsForValue()) {
      return isInCapitals() ? ofMissingValue : Severity.WARNING;
    }
    return form.opensLikeReference()
            || (form.hasDoubledBraces() && (isWhole() || around.steersData()))
            || around.isPath()
        ? Severity.WARNING
        : null;
  }

  /** Not a price's {@code $USD}, and not the parameter of a web route. */
  private boolean standsForValue() {
    boolean parameter = ParameterNames.isOfDateOrPath(placeholder.name());
    return form == Form.NO_BRACES
        ? parameter
        : isInCapitals() || (isWhole() && form == Form.NO_DOLLAR) || (parameter && !mayBeRoute());
  }

  /** No real value looks like these, as it may look like {@code <none>} or {@code $pageview}. */
  boolean failsDryRun() {
    boolean noValue =
        placeholder.name().isEmpty() || form.hasDoubledBraces() || form.opensLikeReference();
    return around.steersData() ? noValue || isInCapitals() : noValue && isWhole();
  }

  String reference() {
    return known == null || namespaced ? "${" + placeholder.name() + "}" : known.reference();
  }

  boolean mayBeAnotherTools() {
    return (known == null || namespaced) && !form.opensLikeReference();
  }

  boolean mendIsSure() {
    if (form == Form.MODIFIED || placeholder.isTemplateSyntax(statement.chars())) {
      return false;
    }
    if (around.isCode()) {
      return hasValue && statement.isSound();
    }
    // Of the commands, only those that fail on a path that is not there.
    boolean placed =
        around.isString()
            ? around.steersData()
            : statement.kind() == CommandKind.ADD || statement.kind() == CommandKind.SOURCE;
    return placed && (isBesideReference() || (hasValue && !mayBeRoute()));
  }

  /** Logs hold web routes as they are declared, such as {@code /users/{id}}. */
  private boolean mayBeRoute() {
    return form == Form.NO_DOLLAR
        && !around.isPath()
        && !isInCapitals()
        && statement.chars().startsWith("/", placeholder.start() - 1);
  }

  private boolean isWhole() {
    return around.isWholeString(placeholder.start(), placeholder.end());
  }

  private boolean isBesideReference() {
    return around.isString()
        && statement.hasReferenceIn(around.contentStart(), around.contentEnd());
  }

  private boolean isInCapitals() {
    String name = placeholder.name();
    return name.equals(name.toUpperCase(Locale.ROOT))
        && !name.equals(name.toLowerCase(Locale.ROOT))
        && !MARKERS.contains(name);
  }
}
