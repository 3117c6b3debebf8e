package dev.hiveprep.rule.variable;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.diagnostic.Unchecked;
import dev.hiveprep.launcher.LauncherResult;
import dev.hiveprep.launcher.jinja.TemplateFault;
import dev.hiveprep.source.Span;
import java.util.ArrayList;
import java.util.List;

/** A template's references come under the same rules as Hive's own. */
public final class TemplateFindings {
  private TemplateFindings() {}

  /** A launcher's own findings, and those for the templates that it fills in. */
  public static List<Diagnostic> addedTo(LauncherResult reading) {
    List<Diagnostic> findings = new ArrayList<>(reading.diagnostics());
    for (TemplateFault fault : reading.templateFaults()) {
      findings.add(of(fault));
    }
    return findings;
  }

  public static Diagnostic of(TemplateFault fault) {
    Span span = fault.span();
    Diagnostic bare =
        switch (fault.kind()) {
          case MALFORMED -> Diagnostic.error(RuleId.MALFORMED_REFERENCE, span, fault.message());
          case UNDEFINED -> Diagnostic.warning(RuleId.UNRESOLVED_VARIABLE, span, fault.message());
          case PAST_LIMIT -> Unchecked.finding(Severity.WARNING, span, fault.message());
        };
    Diagnostic finding = bare.withEffect(fault.effect()).withHelp(fault.help());
    return fault.use() == null ? finding : finding.withNote(fault.use(), "it is used here");
  }
}
