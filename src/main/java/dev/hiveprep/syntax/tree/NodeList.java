package dev.hiveprep.syntax.tree;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A list of nodes that is read-only outside this package. Declare it by this class and not as a
 * List, so that the quick compiler can inline a loop over it.
 */
public final class NodeList extends AbstractList<Node> {
  public static final NodeList EMPTY = new NodeList(0);

  // Not Node[], since each store into an array of an interface has a slow check.
  private Object[] nodes;
  private int size;

  NodeList(int capacity) {
    nodes = new Object[capacity];
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Node get(int index) {
    return (Node) nodes[Objects.checkIndex(index, size)];
  }

  @Override
  public Iterator<Node> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < size;
      }

      @Override
      public Node next() {
        return (Node) nodes[next++];
      }
    };
  }

  /** Leaves out what is absent. */
  NodeList append(@Nullable Node node) {
    if (node != null) {
      if (size == nodes.length) {
        nodes = Arrays.copyOf(nodes, 2 * size + 4);
      }
      nodes[size++] = node;
    }
    return this;
  }

  NodeList append(List<? extends Node> more) {
    for (int i = 0, count = more.size(); i < count; i++) {
      append(more.get(i));
    }
    return this;
  }

  /** Gives the node. Its children go in reversed, so that the first is the next to be taken. */
  Node replaceLastWithChildren() {
    Node last = (Node) nodes[--size];
    int low = size;
    last.addChildrenTo(this);
    for (int high = size - 1; low < high; low++, high--) {
      Object swapped = nodes[low];
      nodes[low] = nodes[high];
      nodes[high] = swapped;
    }
    return last;
  }
}
