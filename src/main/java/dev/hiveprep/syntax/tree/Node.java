package dev.hiveprep.syntax.tree;

/**
 * A part of a statement, with its offsets in the statement's text. Tell nodes apart by identity: a
 * record's own equality walks the whole subtree.
 */
public interface Node {
  int start();

  int end();

  default void addChildrenTo(NodeList nodes) {}

  default NodeList children() {
    NodeList children = new NodeList(4);
    addChildrenTo(children);
    return children;
  }
}
