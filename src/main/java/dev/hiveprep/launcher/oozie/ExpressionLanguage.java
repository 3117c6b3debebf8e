package dev.hiveprep.launcher.oozie;

import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.Templates;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.TextRewriter;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Evaluates the {@code ${...}} of a workflow, and reports those on which Oozie fails. */
final class ExpressionLanguage {
  private static final Pattern EXPRESSION =
      Pattern.compile(
          "\\\\(?=\\$\\{)(..)|\\$\\{\\s*+((?:'[^']{0,999}+'|\"[^\"]{0,999}+\"|[^}'\"$]++){0,99}+)}");
  private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_]\\w*+");
  private static final Pattern PROPERTY = Pattern.compile("[A-Za-z_][\\w.-]*+");
  private static final Pattern CONF = Pattern.compile("wf:conf\\(\\s*['\"]([^'\"]*)['\"]\\s*\\)");
  private static final Pattern STRING = Pattern.compile("'[^'\\\\]*'|\"[^\"\\\\]*\"");
  private static final Pattern HIVE_REFERENCE =
      Pattern.compile("(hivevar|hiveconf|env|system):[\\w.-]+");

  private final JobProperties properties;
  private final SourceFile workflow;
  private final LaunchCollector found;

  ExpressionLanguage(JobProperties properties, SourceFile workflow, LaunchCollector found) {
    this.properties = properties;
    this.workflow = workflow;
    this.found = found;
  }

  Text evaluate(Text text) {
    return evaluate(text, Set.of());
  }

  /** The text with each expression evaluated, or unknown. The params are Hive's variables. */
  Text evaluate(Text written, Set<String> params) {
    Text text = Templates.masked(written);
    return TextRewriter.replaceAll(
        text,
        EXPRESSION,
        match -> {
          Text whole = text.slice(match.start(), match.end());
          return match.group(1) != null
              ? whole.slice(1)
              : value(match.group(2).strip(), whole, params);
        });
  }

  private Text value(String expression, Text written, Set<String> params) {
    if (STRING.matcher(expression).matches()) {
      return Text.at(expression.substring(1, expression.length() - 1), written.site());
    }
    // Where an expression in a <job-xml> file fails, Oozie goes on with the file as it is.
    if (written.site().file().equals(workflow)) {
      check(expression, written, params);
    }
    Text value = lookUp(expression);
    return value == null ? written.asUnknown() : value;
  }

  private @Nullable Text lookUp(String expression) {
    Matcher conf = CONF.matcher(expression);
    if (conf.matches()) {
      return properties.value(conf.group(1));
    }
    return VARIABLE.matcher(expression).matches() ? properties.value(expression) : null;
  }

  private void check(String expression, Text written, Set<String> params) {
    boolean isProperty = properties.has(expression);
    String forHive = "move the query into a <script>, or write ${'$'}{" + expression + "}";
    if (HIVE_REFERENCE.matcher(expression).matches()) {
      found.badStep(
          written.site(),
          "Oozie evaluates " + written + " before Hive can, and fails on it",
          forHive);
    } else if (!VARIABLE.matcher(expression).matches()) {
      if (PROPERTY.matcher(expression).matches()
          && (isProperty || (expression.contains(".") && !mayBeFiltered(expression)))) {
        found.badStep(
            written.site(),
            "Oozie has no variable with '.' or '-' in its name, so it fails on " + written,
            "write ${wf:conf('" + expression + "')}");
      }
    } else if (!isProperty && params.contains(expression)) {
      found.doubtfulStep(
          written.site(),
          "Oozie evaluates "
              + written
              + " before Hive can, and sees no <param>: it fails unless a job property has that name",
          forHive);
    }
  }

  /** A build may fill in a name before Oozie sees it. */
  private boolean mayBeFiltered(String name) {
    return name.startsWith("project.")
        || String.valueOf(workflow.path()).replace('\\', '/').contains("/src/main/");
  }
}
