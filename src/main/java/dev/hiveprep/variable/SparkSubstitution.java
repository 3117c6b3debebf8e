package dev.hiveprep.variable;

import dev.hiveprep.source.Expansion;
import dev.hiveprep.source.Text;
import dev.hiveprep.variable.Substituted.Overflow;
import dev.hiveprep.variable.Substituted.Read;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Replaces references as Spark does: in one pass, with each value substituted in turn. A reference
 * with no value, which Spark empties, is left in the text for the rules to find.
 */
public final class SparkSubstitution {
  private static final List<String> SPARK_PREFIXES = List.of("spark:", "sparkconf:");
  private static final int GREATEST_DEPTH = 200;

  private final VariableScope scope;
  private final List<Read> reads = new ArrayList<>();
  private final Set<Variable> active = new HashSet<>();
  private long allowance;

  SparkSubstitution(VariableScope scope, long allowance) {
    this.scope = scope;
    this.allowance = allowance;
  }

  /** Spark's references: from the opening brace to the first closing one, with no white space. */
  public static List<Reference> referencesIn(String text) {
    List<Reference> found = new ArrayList<>();
    for (int start = text.indexOf("${"), end; start >= 0; start = text.indexOf("${", end)) {
      end = start + 2;
      while (end < text.length() && text.charAt(end) > ' ' && text.charAt(end) != '}') {
        end++;
      }
      if (end > start + 2 && text.startsWith("}", end)) {
        found.add(new Reference(start, end + 1, text.substring(start + 2, end)));
      }
    }
    return found;
  }

  /** True where the author has put one reference inside another, which Spark does not see. */
  public static boolean isNested(Reference reference) {
    return reference.name().contains("${");
  }

  long allowance() {
    return allowance;
  }

  Substituted apply(Text input) {
    Text text = replaceAll(input, null);
    return text != null
        ? new Substituted(text, reads, null, null)
        : new Substituted(
            input,
            reads,
            new Overflow(reads.get(reads.size() - 1), allowance >= 0, GREATEST_DEPTH),
            null);
  }

  /** Null at a cycle or a limit. The outer expansion is the one whose value this text is. */
  private @Nullable Text replaceAll(Text text, @Nullable Expansion outer) {
    Text.Builder replaced = new Text.Builder();
    int copied = 0;
    for (Reference reference : referencesIn(text.string())) {
      replaced.append(text, copied, reference.start());
      copied = reference.end();
      if (isNested(reference) && text.string().startsWith("}", copied)) {
        copied++;
      }
      Text value = valueOf(reference, text.slice(reference.start(), copied), outer);
      if (value == null) {
        return null;
      }
      replaced.append(value);
    }
    return replaced.append(text.slice(copied)).build();
  }

  private @Nullable Text valueOf(Reference reference, Text written, @Nullable Expansion outer) {
    if (isNested(reference)) {
      return written.asUnknown();
    }
    String name = withoutSparkPrefix(reference.name());
    Variable variable = scope.keyOf(Variable.readBy(name));
    Definition definition = scope.lookUp(variable, written);
    if (definition == null) {
      return name.equals(reference.name()) ? written : Text.at("${" + name + "}", written.site());
    }
    Expansion expansion =
        outer != null ? outer : new Expansion(name, written.site(), definition.at());
    reads.add(new Read(definition, expansion.site()));
    allowance -= definition.value().weight() + written.weight();
    if (allowance < 0 || active.size() >= GREATEST_DEPTH || !active.add(variable)) {
      return null;
    }
    Text value = replaceAll(definition.value(), expansion);
    active.remove(variable);
    return value == null || outer != null ? value : value.expandedFrom(expansion);
  }

  private static String withoutSparkPrefix(String name) {
    for (String prefix : SPARK_PREFIXES) {
      if (name.startsWith(prefix)) {
        return name.substring(prefix.length());
      }
    }
    return name;
  }
}
