package dev.hiveprep.syntax.tree;

import org.jspecify.annotations.Nullable;

/** {@code db.table}; the suffix is an Iceberg branch, tag or metadata table. */
public record TableName(
    int start, int end, @Nullable Name database, Name table, @Nullable Name suffix)
    implements Node {
  @Override
  public void addChildrenTo(NodeList nodes) {
    nodes.append(database).append(table).append(suffix);
  }
}
