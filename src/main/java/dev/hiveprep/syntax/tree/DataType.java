package dev.hiveprep.syntax.tree;

import java.util.List;

public sealed interface DataType extends Node
    permits Hole,
        DataType.Primitive,
        DataType.ArrayOf,
        DataType.MapOf,
        DataType.StructOf,
        DataType.UnionOf {
  /**
   * The name is Hive's own, in lower case: {@code int} for INTEGER, {@code decimal} for NUMERIC,
   * {@code timestamp with local time zone}. The parameters are a length, or a precision and a
   * scale.
   */
  record Primitive(int start, int end, String name, List<Expression> parameters)
      implements DataType {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(parameters);
    }
  }

  record ArrayOf(int start, int end, DataType element) implements DataType {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(element);
    }
  }

  record MapOf(int start, int end, DataType key, DataType value) implements DataType {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(key).append(value);
    }
  }

  record StructOf(int start, int end, List<ColumnDefinition> fields) implements DataType {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(fields);
    }
  }

  record UnionOf(int start, int end, List<DataType> members) implements DataType {
    @Override
    public void addChildrenTo(NodeList nodes) {
      nodes.append(members);
    }
  }
}
