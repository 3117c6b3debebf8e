package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.rule.Absences.Absence;
import dev.hiveprep.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inputs of a script, where nobody says what is passed. */
final class UndeclaredParameter implements Rule {
  private static final int MOST_NAMES_SHOWN = 10;

  private final Review review;
  private final Absences absences;

  UndeclaredParameter(Review review, Absences absences) {
    this.review = review;
    this.absences = absences;
  }

  @Override
  public void finish() {
    List<Absence> inputs = new ArrayList<>();
    absences.claim((variable, uses) -> inputs.add(uses.get(0)));
    if (inputs.isEmpty()) {
      return;
    }
    List<String> names = inputs.stream().map(input -> input.variable().shortName()).toList();
    String shown = String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES_SHOWN)));
    String more =
        names.size() > MOST_NAMES_SHOWN
            ? " and " + (names.size() - MOST_NAMES_SHOWN) + " more"
            : "";
    String directive = "-- " + Directives.MARK + " params ";
    review.finding(
        Diagnostic.warning(
                RuleId.UNDECLARED_PARAMETER,
                inputs.get(0).site(),
                "nothing says who passes " + shown + more)
            .withEffect("a misspelt or forgotten variable can't be told from an input")
            .withHelp(
                "start the script with '" + directive + shown + (more.isEmpty() ? "'" : ", ...'"))
            .withFix(insertion(directive + String.join(", ", names) + "\n")));
  }

  /** Null unless the main script is a file of its own. */
  private @Nullable Fix insertion(String line) {
    SourceFile file = review.circumstances().mainFile();
    int start = file != null && file.content().startsWith("\uFEFF") ? 1 : 0;
    return file == null ? null : Fix.replacing(file.span(start, start), line, false);
  }
}
