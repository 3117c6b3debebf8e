package dev.hiveprep.syntax.tree;

import java.util.List;

public record CommonTable(int start, int end, Name name, List<Name> columns, Query query)
    implements Node {
  @Override
  public void addChildrenTo(NodeList nodes) {
    nodes.append(name).append(columns).append(query);
  }
}
