package dev.hiveprep.syntax.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an INSERT writes. */
public sealed interface InsertTarget extends Node {
  /** A gap is an unknown value after the name, which may be a partition or a list of columns. */
  record Table(
      int start,
      int end,
      boolean overwrite,
      TableName name,
      @Nullable Partition partition,
      boolean ifNotExists,
      List<Name> columns,
      List<Hole> gaps)
      implements InsertTarget {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(name).append(partition).append(columns).append(gaps);
    }
  }

  record Directory(int start, int end, StringLiteral path, Storage storage)
      implements InsertTarget {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(path).append(storage);
    }
  }
}
