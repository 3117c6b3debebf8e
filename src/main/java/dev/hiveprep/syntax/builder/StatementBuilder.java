package dev.hiveprep.syntax.builder;

import static dev.hiveprep.syntax.HiveQlParser.DESC;
import static dev.hiveprep.syntax.HiveQlParser.LOAD;
import static dev.hiveprep.syntax.HiveQlParser.NAME;
import static dev.hiveprep.syntax.HiveQlParser.RULE_alter;
import static dev.hiveprep.syntax.HiveQlParser.RULE_analyze;
import static dev.hiveprep.syntax.HiveQlParser.RULE_command;
import static dev.hiveprep.syntax.HiveQlParser.RULE_create;
import static dev.hiveprep.syntax.HiveQlParser.RULE_createScheduledQuery;
import static dev.hiveprep.syntax.HiveQlParser.RULE_delete;
import static dev.hiveprep.syntax.HiveQlParser.RULE_describe;
import static dev.hiveprep.syntax.HiveQlParser.RULE_drop;
import static dev.hiveprep.syntax.HiveQlParser.RULE_explain;
import static dev.hiveprep.syntax.HiveQlParser.RULE_exportTable;
import static dev.hiveprep.syntax.HiveQlParser.RULE_importTable;
import static dev.hiveprep.syntax.HiveQlParser.RULE_inDatabase;
import static dev.hiveprep.syntax.HiveQlParser.RULE_load;
import static dev.hiveprep.syntax.HiveQlParser.RULE_lock;
import static dev.hiveprep.syntax.HiveQlParser.RULE_merge;
import static dev.hiveprep.syntax.HiveQlParser.RULE_names;
import static dev.hiveprep.syntax.HiveQlParser.RULE_optimize;
import static dev.hiveprep.syntax.HiveQlParser.RULE_partition;
import static dev.hiveprep.syntax.HiveQlParser.RULE_prepare;
import static dev.hiveprep.syntax.HiveQlParser.RULE_query;
import static dev.hiveprep.syntax.HiveQlParser.RULE_repair;
import static dev.hiveprep.syntax.HiveQlParser.RULE_replication;
import static dev.hiveprep.syntax.HiveQlParser.RULE_scheduled;
import static dev.hiveprep.syntax.HiveQlParser.RULE_show;
import static dev.hiveprep.syntax.HiveQlParser.RULE_tableName;
import static dev.hiveprep.syntax.HiveQlParser.RULE_truncate;
import static dev.hiveprep.syntax.HiveQlParser.RULE_unlock;
import static dev.hiveprep.syntax.HiveQlParser.RULE_update;
import static dev.hiveprep.syntax.HiveQlParser.USE;

import dev.hiveprep.syntax.ParseNode;
import dev.hiveprep.syntax.tree.Partition;
import dev.hiveprep.syntax.tree.Statement;
import dev.hiveprep.syntax.tree.TableName;

/** Hands each kind of statement to its builder, and builds those that have few parts. */
final class StatementBuilder {
  private final TreeBuilder tree;

  StatementBuilder(TreeBuilder tree) {
    this.tree = tree;
  }

  Statement statement(ParseNode node) {
    return switch (node.rule) {
      case RULE_command -> command(node);
      case RULE_query -> new DmlBuilder(tree).query(node);
      case RULE_update -> new DmlBuilder(tree).update(node);
      case RULE_delete -> new DmlBuilder(tree).delete(node);
      case RULE_merge -> new DmlBuilder(tree).merge(node);
      case RULE_load -> new DmlBuilder(tree).load(node);
      case RULE_exportTable -> new DmlBuilder(tree).export(node);
      case RULE_importTable -> new DmlBuilder(tree).importTable(node);
      case RULE_truncate -> new DmlBuilder(tree).truncate(node);
      case RULE_create -> create(node);
      case RULE_drop -> new DdlBuilder(tree).drop(node);
      case RULE_alter -> new AlterBuilder(tree).alter(node);
      case RULE_explain, RULE_prepare -> explain(node, node.last());
      case RULE_show, RULE_describe, RULE_analyze, RULE_repair, RULE_optimize ->
          tableCommand(node, node);
      case RULE_lock, RULE_unlock -> tableCommand(node, node.child(1));
      // REPL LOAD makes tables that the statement doesn't name.
      case RULE_replication -> node.typeAt(1) == LOAD ? tree.shapeless(node) : other(node);
      default -> other(node);
    };
  }

  private Statement command(ParseNode node) {
    return node.hasToken(USE)
        ? new Statement.Use(node.from, node.to, tree.leaves.name(node.last()))
        : statement(node.child(0));
  }

  private Statement create(ParseNode node) {
    ParseNode scheduled = node.find(RULE_createScheduledQuery);
    if (scheduled == null) {
      return new DdlBuilder(tree).create(node);
    }
    return explain(node, scheduled.get(RULE_scheduled).child(0));
  }

  private Statement explain(ParseNode node, ParseNode explained) {
    Statement inner = statement(explained);
    return new Statement.Explain(node.from, inner.end(), inner);
  }

  private Statement tableCommand(ParseNode node, ParseNode object) {
    ParseNode name = object.find(RULE_tableName);
    if (name == null) {
      return other(node);
    }
    TableName table = tree.leaves.tableName(name);
    ParseNode in = object.find(RULE_inDatabase);
    if (in != null) {
      table =
          new TableName(
              table.start(), in.to, tree.leaves.name(in.token(NAME)), table.table(), null);
    }
    Partition partition =
        new StorageBuilder(tree).partitionAfter(name, object.find(RULE_partition));
    int end =
        QueryBuilder.endWith(
            tree.gaps.take(node.from, node.to), DmlBuilder.endWith(node, partition));
    String verb = node.typeAt(0) == DESC ? "DESCRIBE" : tree.leaves.verb(node);
    return new Statement.TableCommand(
        node.from, end, verb, table, partition, tree.leaves.names(object.find(RULE_names)));
  }

  private Statement other(ParseNode node) {
    return new Statement.Other(
        node.from,
        QueryBuilder.endWith(tree.gaps.take(node.from, node.to), node.to),
        tree.leaves.verb(node));
  }
}
