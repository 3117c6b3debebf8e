package dev.hiveprep.syntax.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands after FROM. */
public sealed interface Source extends Node
    permits Hole,
        Source.Table,
        Source.Derived,
        Source.Joined,
        Source.Lateral,
        Source.TableFunction,
        Source.UniqueJoin {
  /** A table, a view or a common table. {@code sampledOn} is the ON of TABLESAMPLE. */
  record Table(
      int start,
      int end,
      TableName name,
      List<Expression> sampledOn,
      @Nullable Expression asOf,
      @Nullable Name alias)
      implements Source {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(name).append(sampledOn).append(asOf).append(alias);
    }
  }

  /** A subquery, or VALUES, which alone may list its columns. The alias is absent if unknown. */
  record Derived(int start, int end, Query query, @Nullable Name alias, List<Name> columns)
      implements Source {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(query).append(alias).append(columns);
    }
  }

  record Joined(int start, int end, Source first, List<Join> joins) implements Source {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(first).append(joins);
    }
  }

  /** Joins one more source to all that come before it. A bare JOIN is INNER. */
  record Join(
      int start, int end, Kind kind, Source source, @Nullable Expression on, List<Name> using)
      implements Node {
    public enum Kind {
      COMMA,
      INNER,
      CROSS,
      LEFT,
      RIGHT,
      FULL,
      LEFT_SEMI
    }

    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(source).append(on).append(using);
    }
  }

  /** The source is absent in a branch of a multi-insert, whose views read the shared one. */
  record Lateral(int start, int end, @Nullable Source source, List<LateralView> views)
      implements Source {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(source).append(views);
    }
  }

  /** LATERAL TABLE (VALUES ...) is a call of {@code inline} on an array of rows, as in Hive. */
  record LateralView(int start, int end, Expression.Call call, Name alias, List<Name> columns)
      implements Node {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(call).append(alias).append(columns);
    }
  }

  /** A partitioned table function, such as {@code noop(ON t PARTITION BY a)}. */
  record TableFunction(
      int start,
      int end,
      Name name,
      Source input,
      @Nullable Window partitioning,
      List<Expression> arguments,
      @Nullable Name alias)
      implements Source {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(name).append(input).append(partitioning).append(arguments).append(alias);
    }
  }

  /** Each table has the row of keys at its own index. */
  record UniqueJoin(int start, int end, List<Table> tables, List<Expression.Row> keys)
      implements Source {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(tables).append(keys);
    }
  }
}
