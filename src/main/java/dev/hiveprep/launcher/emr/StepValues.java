package dev.hiveprep.launcher.emr;

import dev.hiveprep.document.DocumentNode;
import dev.hiveprep.launcher.Cluster;
import dev.hiveprep.launcher.Templates;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.TextRewriter;
import dev.hiveprep.variable.Reference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the values of a step, following CloudFormation's functions as far as they are known. */
final class StepValues {
  private StepValues() {}

  /** A call of a function, written as a YAML tag or as a mapping with one key. */
  private record Call(String function, DocumentNode argument) {
    static Call of(DocumentNode node) {
      String tag = node.tag();
      if (tag != null && tag.startsWith("!")) {
        return new Call(tag.substring(1), node);
      }
      if (node instanceof DocumentNode.Mapping mapping && mapping.entries().size() == 1) {
        DocumentNode.Entry only = mapping.entries().get(0);
        String key = only.key().string();
        if (key.equals("Ref") || key.startsWith("Fn::")) {
          return new Call(key.replace("Fn::", ""), only.value());
        }
      }
      return new Call("", node);
    }

    List<DocumentNode> arguments() {
      return argument instanceof DocumentNode.Sequence list ? list.items() : List.of(argument);
    }

    boolean isBinary(String name) {
      return function.equals(name) && arguments().size() == 2;
    }

    /** The string of an Fn::Sub; null for any other call. */
    @Nullable Text format() {
      return function.equals("Sub")
              && !arguments().isEmpty()
              && arguments().get(0) instanceof DocumentNode.Scalar format
          ? format.text()
          : null;
    }

    /** The values that an Fn::Sub gives to names of its own. */
    DocumentNode variables() {
      return arguments().get(arguments().size() - 1);
    }
  }

  /** A key's value under the API's spelling, or under the one with a small first letter. */
  static @Nullable DocumentNode member(@Nullable DocumentNode node, String key) {
    if (node == null) {
      return null;
    }
    DocumentNode value = node.get(key);
    return value != null
        ? value
        : node.get(Character.toLowerCase(key.charAt(0)) + key.substring(1));
  }

  static @Nullable Text text(@Nullable DocumentNode node) {
    return node == null ? null : textOf(node);
  }

  static Text textOf(DocumentNode node) {
    Call call = Call.of(node);
    List<DocumentNode> arguments = call.arguments();
    Text format = call.format();
    if (call.function().isEmpty() && node instanceof DocumentNode.Scalar scalar) {
      return Templates.masked(scalar.text());
    } else if (format != null) {
      return substituted(format, call.variables());
    } else if (call.isBinary("Join")
        && arguments.get(0) instanceof DocumentNode.Scalar glue
        && isShortLiteral(glue)) {
      return Words.join(words(arguments.get(1)), glue.text().string(), node.span());
    }
    String name =
        call.argument() instanceof DocumentNode.Scalar named ? named.text().toString() : "...";
    return Text.unknown("${" + name + "}", node.span());
  }

  /** The items of a list. A single value is a list of one. */
  static List<Text> words(@Nullable DocumentNode node) {
    if (node == null) {
      return List.of();
    }
    Call call = Call.of(node);
    if (call.isBinary("Split")) {
      Text separator = textOf(call.arguments().get(0));
      if (separator.isKnown() && separator.length() > 0) {
        return Words.split(textOf(call.arguments().get(1)), separator.string());
      }
    }
    List<Text> words = new ArrayList<>();
    for (DocumentNode item : call.function().isEmpty() ? call.arguments() : List.of(node)) {
      words.add(textOf(item));
    }
    return words;
  }

  static boolean isKnown(DocumentNode node) {
    if (node instanceof DocumentNode.Mapping mapping) {
      return mapping.entries().stream().allMatch(e -> e.key().isKnown() && isKnown(e.value()));
    } else if (node instanceof DocumentNode.Sequence list) {
      return list.items().stream().allMatch(StepValues::isKnown);
    }
    return textOf(node).isKnown();
  }

  /** The hive-site properties in a list of EMR configurations. */
  static List<Setting> hiveSite(@Nullable DocumentNode configurations) {
    List<Setting> settings = new ArrayList<>();
    if (configurations == null) {
      return settings;
    }
    for (DocumentNode entry : Call.of(configurations).arguments()) {
      Text classification = text(member(entry, "Classification"));
      DocumentNode properties = member(entry, "ConfigurationProperties");
      properties = properties == null ? member(entry, "Properties") : properties;
      if (classification == null || !classification.isKnown()) {
        settings.add(Cluster.siteFile(Text.unknown("Configurations", entry.span())));
      } else if (classification.string().equals("hive-site")
          && properties instanceof DocumentNode.Mapping mapping) {
        for (DocumentNode.Entry property : mapping.entries()) {
          String key = property.key().string();
          settings.add(
              key.endsWith(".$")
                  ? new Setting(
                      key.substring(0, key.length() - 2), StatesValues.text(property.value()))
                  : new Setting(key, textOf(property.value())));
        }
      }
    }
    return settings;
  }

  /** The references in each Fn::Sub here that only the template's own names can fill. */
  static List<Text> templateReferences(DocumentNode node) {
    List<Text> references = new ArrayList<>();
    Call call = Call.of(node);
    Text format = call.format();
    if (format != null) {
      for (Reference reference : Reference.in(format.string())) {
        if (!reference.name().startsWith("!") && call.variables().get(reference.name()) == null) {
          references.add(format.slice(reference.start(), reference.end()));
        }
      }
    } else if (node instanceof DocumentNode.Mapping mapping) {
      mapping.entries().forEach(entry -> references.addAll(templateReferences(entry.value())));
    } else if (node instanceof DocumentNode.Sequence list) {
      list.items().forEach(item -> references.addAll(templateReferences(item)));
    }
    return references;
  }

  /** Only a short value is repeated, so that the result stays near the size of the file. */
  private static boolean isShortLiteral(DocumentNode.Scalar value) {
    return value.tag() == null && value.text().length() <= 100;
  }

  /** In Fn::Sub, {@code ${X}} is CloudFormation's, and {@code ${!X}} yields Hive's. */
  private static Text substituted(Text format, DocumentNode variables) {
    String chars = format.string();
    TextRewriter result = new TextRewriter(format);
    for (int start, end = 0; (start = chars.indexOf("${", end)) >= 0; ) {
      end = chars.indexOf('}', start) + 1;
      if (end == 0) {
        break;
      } else if (chars.startsWith("${!", start)) {
        result.delete(start + 2, start + 3);
      } else {
        DocumentNode given = variables.get(chars.substring(start + 2, end - 1));
        result.replace(
            start,
            end,
            given instanceof DocumentNode.Scalar value && isShortLiteral(value)
                ? value.text()
                : format.slice(start, end).asUnknown());
      }
    }
    return result.result();
  }
}
