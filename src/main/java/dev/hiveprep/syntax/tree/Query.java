package dev.hiveprep.syntax.tree;

import java.util.List;

/** The ordering is that of a set operation or of parentheses; a plain SELECT holds its own. */
public record Query(int start, int end, List<CommonTable> with, QueryBody body, Ordering ordering)
    implements Statement, QueryBody {
  @Override
  public void addChildrenTo(NodeList nodes) {
    nodes.append(with).append(body).append(ordering);
  }
}
