package dev.hiveprep.syntax.tree;

import java.util.List;

public sealed interface QueryBody extends Node
    permits Hole, Query, Select, QueryBody.SetOperation, QueryBody.Values {
  /** Goes from left to right, as all of Hive's set operators have one precedence. */
  record SetOperation(int start, int end, List<QueryBody> operands, List<SetOperator> operators)
      implements QueryBody {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(operands).append(operators);
    }
  }

  record SetOperator(int start, int end, Kind kind) implements Node {
    public enum Kind {
      UNION,
      INTERSECT,
      EXCEPT
    }
  }

  /** From Hive 4, the first row may name its values: those names that it gives are the aliases. */
  record Values(int start, int end, List<Expression.Row> rows, List<Name> aliases)
      implements QueryBody {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(rows).append(aliases);
    }
  }
}
