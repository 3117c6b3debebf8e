package dev.hiveprep.rule.data;

import dev.hiveprep.syntax.tree.Query;
import dev.hiveprep.syntax.tree.QueryBody;
import dev.hiveprep.syntax.tree.Select;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Opens a query's parentheses and set operations. */
final class QueryBranches {
  private QueryBranches() {}

  /** Each is a SELECT, a VALUES or an unknown query. */
  static List<QueryBody> of(QueryBody query) {
    if (query instanceof Query whole && whole.body() instanceof Select only) {
      return List.of(only);
    }
    List<QueryBody> branches = new ArrayList<>();
    Deque<QueryBody> waiting = new ArrayDeque<>(List.of(query));
    while (!waiting.isEmpty()) {
      QueryBody body = waiting.pop();
      if (body instanceof Query parenthesized) {
        waiting.push(parenthesized.body());
      } else if (body instanceof QueryBody.SetOperation operation) {
        for (int i = operation.operands().size() - 1; i >= 0; i--) {
          waiting.push(operation.operands().get(i));
        }
      } else {
        branches.add(body);
      }
    }
    return branches;
  }
}
