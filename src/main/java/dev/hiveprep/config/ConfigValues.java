package dev.hiveprep.config;

import dev.hiveprep.document.DocumentNode;
import dev.hiveprep.source.InputException;
import dev.hiveprep.source.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes a YAML value as the shape that the config wants there, or says what is wrong. */
final class ConfigValues {
  private ConfigValues() {}

  static boolean isAbsent(DocumentNode node) {
    return node instanceof DocumentNode.Scalar scalar
        && scalar.kind() == DocumentNode.Kind.NULL
        && scalar.tag() == null;
  }

  static List<DocumentNode.Entry> entries(DocumentNode node) {
    if (node instanceof DocumentNode.Mapping mapping) {
      Set<String> keys = new HashSet<>();
      for (DocumentNode.Entry entry : mapping.entries()) {
        if (!keys.add(decoded(entry.key()).string())) {
          throw new InputException(
              entry.key().site(), "the key '" + entry.key() + "' is there twice");
        }
      }
      return mapping.entries();
    }
    if (!isAbsent(node)) {
      throw wrong(node, "lines of the form 'key: value'");
    }
    return List.of();
  }

  /** A list, which may be written as its only item. */
  static List<DocumentNode> items(DocumentNode node) {
    if (node instanceof DocumentNode.Sequence sequence) {
      return sequence.items();
    }
    return isAbsent(node) ? List.of() : List.of(node);
  }

  static Text text(DocumentNode node) {
    if (node.tag() != null) {
      throw new InputException(node.span(), "quote a value that begins with !");
    }
    if (node instanceof DocumentNode.Scalar scalar && !isAbsent(node)) {
      return decoded(scalar.text());
    }
    boolean braces = node instanceof DocumentNode.Mapping && node.span().text().startsWith("{");
    throw wrong(node, braces ? "text in quotes, since it begins with {" : "a single value");
  }

  static String string(DocumentNode node) {
    return text(node).string();
  }

  private static Text decoded(Text text) {
    if (text.string().indexOf('\uFFFD') >= 0) {
      throw new InputException(text.site(), "this is not valid UTF-8; save the file as UTF-8");
    }
    return text;
  }

  private static InputException wrong(DocumentNode node, String wanted) {
    String found = isAbsent(node) ? "nothing" : node.description();
    return new InputException(node.span(), "expected " + wanted + ", but found " + found);
  }
}
