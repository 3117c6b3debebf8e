package dev.hiveprep.launcher.python.syntax;

import org.treesitter.TSNode;
import org.treesitter.TSParser;

/**
 * Reads nodes with one call into the library each. A node's own methods make a second one, to see
 * that it is not null, and passing a node is what a call costs.
 */
final class Nodes extends TSParser {
  private Nodes() {}

  static int symbol(TSNode node) {
    return ts_node_symbol(node);
  }

  static int start(TSNode node) {
    return ts_node_start_byte(node);
  }

  static int end(TSNode node) {
    return ts_node_end_byte(node);
  }
}
