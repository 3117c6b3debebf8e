package dev.hiveprep.syntax.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface Statement extends Node
    permits Hole,
        Query,
        Dml,
        Ddl,
        Statement.Use,
        Statement.Explain,
        Statement.TableCommand,
        Statement.Other {
  record Use(int start, int end, Name database) implements Statement {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(database);
    }
  }

  /** EXPLAIN, PREPARE or a scheduled query: Hive compiles the statement. */
  record Explain(int start, int end, Statement statement) implements Statement {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(statement);
    }
  }

  /** ANALYZE, DESCRIBE, SHOW, MSCK, LOCK or the like, of one table. The verb is in upper case. */
  record TableCommand(
      int start,
      int end,
      String verb,
      TableName table,
      @Nullable Partition partition,
      List<Name> columns)
      implements Statement {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(table).append(partition).append(columns);
    }
  }

  /** A statement that reads no table, and defines or changes none. The verb is in upper case. */
  record Other(int start, int end, String verb) implements Statement {}
}
