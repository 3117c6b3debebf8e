package dev.hiveprep.syntax.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One SELECT, also where FROM comes first. With a transform, the items are the script's input.
 *
 * @param gaps unknown values among the clauses. Each may be any clauses, GROUP BY included. One
 *     that may also be more items or more sources has a hole among those, too.
 */
public record Select(
    int start,
    int end,
    boolean distinct,
    List<Item> items,
    @Nullable Transform transform,
    @Nullable Source from,
    @Nullable Expression where,
    @Nullable GroupBy groupBy,
    @Nullable Expression having,
    List<Window.Definition> windows,
    @Nullable Expression qualify,
    Ordering ordering,
    List<Hole> gaps)
    implements QueryBody {
  /** Only a table function has several aliases, in parentheses. */
  public record Item(int start, int end, Expression value, List<Name> aliases, boolean hasAs)
      implements Node {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(value).append(aliases);
    }
  }

  /** TRANSFORM, MAP or REDUCE. With no AS there are no columns; without types, each is a string. */
  public record Transform(int start, int end, StringLiteral script, List<ColumnDefinition> columns)
      implements Node {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(script).append(columns);
    }
  }

  public record GroupBy(
      int start, int end, Kind kind, List<Expression> keys, List<Expression.Row> sets)
      implements Node {
    public enum Kind {
      PLAIN,
      ROLLUP,
      CUBE,
      GROUPING_SETS
    }

    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(keys).append(sets);
    }
  }

  @Override
  public void addChildrenTo(NodeList nodes) {
    nodes
        .append(items)
        .append(transform)
        .append(from)
        .append(where)
        .append(groupBy)
        .append(having)
        .append(windows)
        .append(qualify)
        .append(ordering)
        .append(gaps);
  }
}
