package dev.hiveprep.semantic.flow;

import dev.hiveprep.syntax.tree.Ddl;
import dev.hiveprep.syntax.tree.Dml;
import dev.hiveprep.syntax.tree.InsertTarget;
import dev.hiveprep.syntax.tree.Node;
import dev.hiveprep.syntax.tree.Partition;
import dev.hiveprep.syntax.tree.TableName;
import org.jspecify.annotations.Nullable;

/** What a statement, or one target of an INSERT, does to the rows of a table. */
record TableWrite(Kind kind, TableName table, @Nullable Partition partition) {
  enum Kind {
    OVERWRITE("overwrites"),
    APPEND("appends to"),
    CHANGE("changes rows of"),
    EMPTY("empties"),
    FILL("writes");

    final String action;

    Kind(String action) {
      this.action = action;
    }
  }

  static @Nullable TableWrite of(Node node) {
    if (node instanceof InsertTarget.Table target) {
      return new TableWrite(
          target.overwrite() ? Kind.OVERWRITE : Kind.APPEND, target.name(), target.partition());
    } else if (node instanceof Dml.Load load) {
      return new TableWrite(
          load.overwrite() ? Kind.OVERWRITE : Kind.APPEND, load.table(), load.partition());
    } else if (node instanceof Dml.Update update) {
      return new TableWrite(Kind.CHANGE, update.table(), null);
    } else if (node instanceof Dml.Delete delete) {
      return new TableWrite(Kind.CHANGE, delete.table(), null);
    } else if (node instanceof Dml.Merge merge) {
      return new TableWrite(Kind.CHANGE, merge.table(), null);
    } else if (node instanceof Dml.Truncate truncate) {
      return new TableWrite(Kind.EMPTY, truncate.table(), truncate.partition());
    } else if (node instanceof Dml.Import imported && imported.table() != null) {
      return new TableWrite(Kind.FILL, imported.table(), imported.partition());
    } else if (node instanceof Ddl.CreateTable create && create.query() != null) {
      return new TableWrite(Kind.FILL, create.name(), null);
    }
    return null;
  }

  boolean createsPartition() {
    return kind == Kind.OVERWRITE || kind == Kind.APPEND;
  }
}
