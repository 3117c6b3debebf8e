package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.rule.Absences.Absence;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.Definition.Origin;
import dev.hiveprep.variable.Namespace;
import dev.hiveprep.variable.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reference to a name that is defined, but in another namespace. */
final class WrongNamespace implements Rule {
  private final Review review;
  private final Absences absences;

  WrongNamespace(Review review, Absences absences) {
    this.review = review;
    this.absences = absences;
  }

  @Override
  public void finish() {
    absences.claim(
        (variable, uses) -> {
          Definition namesake = namesake(variable);
          if (namesake == null) {
            return false;
          }
          Variable meant = namesake.variable();
          for (Absence use : uses) {
            review.finding(
                use.finding(
                        RuleId.WRONG_NAMESPACE,
                        review.absenceSeverity(),
                        "reads "
                            + variable.namespace().id()
                            + ", but "
                            + meant.name()
                            + " is in "
                            + meant.namespace().id())
                    .withHelp(
                        "write "
                            + meant.reference()
                            + ", or define it as "
                            + variable.qualifiedName())
                    .withFix(use.guess(meant.reference()))
                    .withNote(namesake.at(), meant.qualifiedName() + " gets its value here"));
          }
          return true;
        });
  }

  private @Nullable Definition namesake(Variable variable) {
    for (Namespace other : List.of(Namespace.HIVEVAR, Namespace.HIVECONF, Namespace.SYSTEM)) {
      Definition definition =
          other == variable.namespace() ? null : review.scope().get(variable.in(other));
      if (definition != null && !isCopy(definition, variable)) {
        return definition;
      }
    }
    return null;
  }

  /** As in {@code SET hivevar:x=${hiveconf:x}}, whose author knows the difference. */
  private boolean isCopy(Definition definition, Variable variable) {
    Definition original = review.scope().get(variable);
    String value = definition.value().string();
    return (original != null && original.origin() == Origin.CALLER)
        || value.contains(variable.reference())
        || value.contains("${" + variable.qualifiedName() + "}");
  }
}
