package dev.hiveprep.syntax.tree;

import org.jspecify.annotations.Nullable;

public record Property(int start, int end, StringLiteral key, @Nullable StringLiteral value)
    implements Node {
  @Override
  public void addChildrenTo(NodeList nodes) {
    nodes.append(key).append(value);
  }
}
