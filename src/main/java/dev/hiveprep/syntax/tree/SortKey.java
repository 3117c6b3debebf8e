package dev.hiveprep.syntax.tree;

public record SortKey(int start, int end, Expression value) implements Node {
  @Override
  public void addChildrenTo(NodeList nodes) {
    nodes.append(value);
  }
}
