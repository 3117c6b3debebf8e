package dev.hiveprep.launcher.python;

import dev.hiveprep.diagnostic.NearName;
import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.jinja.Jinja;
import dev.hiveprep.launcher.jinja.TemplateFault;
import dev.hiveprep.launcher.python.Value.Dict;
import dev.hiveprep.launcher.python.Value.Str;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in the expressions of a Jinja template. Its blocks stay, for each branch to be checked. */
final class JinjaRenderer {
  private static final Pattern PATH = Pattern.compile("\\w+(?:\\.\\w+|\\[['\"]\\w+['\"]]){0,9}");

  private JinjaRenderer() {}

  static Text of(Text text, Dict context, LaunchCollector found) {
    if (text.string().indexOf('{') < 0) {
      return text;
    }
    Jinja template = Jinja.rendered(text);
    template.faults().forEach(found::report);
    return template.filledIn(
        (expression, place) ->
            PATH.matcher(expression).matches()
                ? valueOf(expression.split("\\W+", 0), place, context, found)
                : null);
  }

  private static @Nullable Text valueOf(
      String[] path, Span place, Dict context, LaunchCollector found) {
    Value value = context;
    for (String name : path) {
      value = value instanceof Dict dict ? dict.get(name) : null;
    }
    boolean isParam = path.length == 2 && path[0].equals("params");
    if (isParam && value == null && context.get("params") instanceof Dict params && !params.open) {
      String near = NearName.within(2, params.keys.keySet(), path[1]);
      found.report(
          TemplateFault.undefined(
              place,
              "the task and its DAG have no param " + path[1],
              "the task fails, unless the DAG is started with it",
              near == null ? null : "did you mean " + near + "?"));
    }
    if (!(value instanceof Str string)) {
      return null;
    }
    if (isParam && Jinja.of(string.text(), Set.of()).hasTags()) {
      found.report(
          TemplateFault.malformed(
                  string.text().site(),
                  "Airflow does not render what is in params",
                  "Hive gets the braces",
                  "write the expression in the script itself")
              .usedAt(place));
      return null;
    }
    return string.text();
  }
}
