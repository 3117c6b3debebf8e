package dev.hiveprep.syntax.tree;

import org.jspecify.annotations.Nullable;

/** A column or a struct's field. An unknown name with a hole of ITEMS for a type is any columns. */
public record ColumnDefinition(
    int start, int end, Name name, DataType type, @Nullable StringLiteral comment) implements Node {
  public boolean isAnyColumns() {
    return type instanceof Hole hole && hole.kind() == Hole.Kind.ITEMS;
  }

  @Override
  public void addChildrenTo(NodeList nodes) {
    nodes.append(name).append(type).append(comment);
  }
}
