package dev.hiveprep.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.source.Span;
import dev.hiveprep.syntax.HiveVersion;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON document: a report, with what its command adds to it. */
public final class JsonReport {
  private final JsonGenerator json;
  private final Masker masker;

  public JsonReport(Style style, Writer out) throws IOException {
    json = JsonWriter.open(out);
    masker = new Masker(style.showSecrets());
    json.writeStartObject();
  }

  public JsonReport withScript(@Nullable String script) throws IOException {
    optional("script", script);
    return this;
  }

  /** Adds a unified diff for each file that changes. */
  public JsonReport withChanges(Map<String, String> diffs) throws IOException {
    json.writeArrayFieldStart("changes");
    for (Map.Entry<String, String> diff : diffs.entrySet()) {
      json.writeStartObject();
      json.writeStringField("file", diff.getKey());
      json.writeStringField("diff", diff.getValue());
      json.writeEndObject();
    }
    json.writeEndArray();
    return this;
  }

  public JsonReport withVariables(List<VariableTable.Row> rows) throws IOException {
    json.writeArrayFieldStart("variables");
    for (VariableTable.Row row : rows) {
      json.writeStartObject();
      json.writeStringField("script", row.script());
      json.writeStringField("name", row.name());
      json.writeStringField("namespace", row.namespace());
      json.writeNumberField("uses", row.uses());
      json.writeBooleanField("setByScript", row.setByScript());
      json.writeArrayFieldStart("passedBy");
      for (Span place : row.passedBy()) {
        placed(place);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
    return this;
  }

  /** Writes the report, and ends the document. */
  public void write(Report report) throws IOException {
    json.writeArrayFieldStart("diagnostics");
    for (Diagnostic diagnostic : report.diagnostics()) {
      diagnostic(diagnostic);
    }
    json.writeEndArray();
    json.writeArrayFieldStart("launches");
    for (LaunchReport launch : report.launches()) {
      launch(launch);
    }
    json.writeEndArray();
    strings("failures", report.failures());
    counts(report.counts());
    json.writeEndObject();
    JsonWriter.close(json);
  }

  private void diagnostic(Diagnostic diagnostic) throws IOException {
    json.writeStartObject();
    json.writeStringField("rule", diagnostic.rule().id());
    json.writeStringField("severity", diagnostic.severity().id());
    json.writeStringField("message", diagnostic.message());
    place(diagnostic.span());
    optional("effect", diagnostic.effect());
    optional("help", diagnostic.help());
    json.writeArrayFieldStart("notes");
    for (Diagnostic.Note note : diagnostic.notes()) {
      placed(note.span(), "message", note.message());
    }
    json.writeEndArray();
    Fix fix = masker.shown(diagnostic.fix());
    if (fix != null) {
      json.writeObjectFieldStart("fix");
      json.writeBooleanField("sure", fix.sure());
      json.writeArrayFieldStart("edits");
      for (Fix.Edit edit : fix.edits()) {
        placed(edit.span(), "replacement", edit.replacement());
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private void launch(LaunchReport launch) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", launch.name());
    optional("script", launch.script());
    json.writeStringField("client", launch.client().id());
    json.writeStringField(
        "hiveVersion",
        launch.version() == HiveVersion.LEGACY ? "legacy" : launch.version().label());
    strings("args", launch.args());
    json.writeArrayFieldStart("variables");
    for (LaunchReport.Variable variable : launch.variables()) {
      placed(variable.origin(), "name", variable.name(), "value", variable.value());
    }
    json.writeEndArray();
    json.writeArrayFieldStart("steps");
    for (LaunchReport.Step step : launch.steps()) {
      placed(step.place(), "kind", step.kind(), "text", step.text());
    }
    json.writeEndArray();
    json.writeArrayFieldStart("effects");
    for (LaunchReport.Effect effect : launch.effects()) {
      placed(effect.place(), "action", effect.action(), "target", effect.target());
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void counts(Counts counts) throws IOException {
    json.writeObjectFieldStart("counts");
    json.writeNumberField("scripts", counts.scripts());
    json.writeNumberField("launches", counts.launches());
    json.writeNumberField("launchesNotFollowed", counts.launchesNotFollowed());
    json.writeNumberField("sqlFilesPassedOver", counts.sqlFilesPassedOver());
    json.writeNumberField("hiddenByBaseline", counts.hiddenByBaseline());
    json.writeEndObject();
  }

  private void placed(Span span, String... keysAndValues) throws IOException {
    json.writeStartObject();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      json.writeStringField(keysAndValues[i], keysAndValues[i + 1]);
    }
    place(span);
    json.writeEndObject();
  }

  private void place(Span span) throws IOException {
    json.writeStringField("file", span.file().name());
    json.writeNumberField("line", span.line());
    json.writeNumberField("column", span.column());
    json.writeNumberField("endLine", span.endLine());
    json.writeNumberField("endColumn", span.endColumn());
  }

  private void strings(String key, List<String> values) throws IOException {
    json.writeArrayFieldStart(key);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }

  private void optional(String key, @Nullable String value) throws IOException {
    if (value != null) {
      json.writeStringField(key, value);
    }
  }
}
