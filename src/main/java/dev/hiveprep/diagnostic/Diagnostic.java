package dev.hiveprep.diagnostic;

import dev.hiveprep.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finding.
 *
 * @param message what is wrong, in one line
 * @param effect what Hive would do with it
 * @param help how to mend it
 * @param notes other places that bear on it, such as the flag behind a value
 */
public record Diagnostic(
    RuleId rule,
    Severity severity,
    Span span,
    String message,
    @Nullable String effect,
    @Nullable String help,
    List<Note> notes,
    @Nullable Fix fix) {

  /** Another place that bears on a finding. */
  public record Note(Span span, String message) {}

  public static Diagnostic of(RuleId rule, Severity severity, Span span, String message) {
    return new Diagnostic(rule, severity, span, message, null, null, List.of(), null);
  }

  public static Diagnostic error(RuleId rule, Span span, String message) {
    return of(rule, Severity.ERROR, span, message);
  }

  public static Diagnostic warning(RuleId rule, Span span, String message) {
    return of(rule, Severity.WARNING, span, message);
  }

  public static Diagnostic info(RuleId rule, Span span, String message) {
    return of(rule, Severity.INFO, span, message);
  }

  public Diagnostic withSeverity(Severity severity) {
    return new Diagnostic(rule, severity, span, message, effect, help, notes, fix);
  }

  public Diagnostic withEffect(@Nullable String effect) {
    return new Diagnostic(rule, severity, span, message, effect, help, notes, fix);
  }

  public Diagnostic withHelp(@Nullable String help) {
    return new Diagnostic(rule, severity, span, message, effect, help, notes, fix);
  }

  public Diagnostic withFix(@Nullable Fix fix) {
    return new Diagnostic(rule, severity, span, message, effect, help, notes, fix);
  }

  public Diagnostic withNote(Span place, String note) {
    List<Note> more = new ArrayList<>(notes);
    more.add(new Note(place, note));
    return new Diagnostic(rule, severity, span, message, effect, help, List.copyOf(more), fix);
  }
}
