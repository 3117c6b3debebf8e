package dev.hiveprep.document;

import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An XML element.
 *
 * @param name without its namespace prefix
 * @param startTag from {@code <} to {@code >}
 * @param text the characters directly inside it, not trimmed
 */
public record Element(
    String name, Span startTag, Map<String, String> attributes, Text text, List<Element> children) {

  public List<Element> all(String childName) {
    List<Element> named = new ArrayList<>();
    for (Element child : children) {
      if (child.name.equals(childName)) {
        named.add(child);
      }
    }
    return named;
  }

  public @Nullable Element first(String childName) {
    List<Element> named = all(childName);
    return named.isEmpty() ? null : named.get(0);
  }
}
