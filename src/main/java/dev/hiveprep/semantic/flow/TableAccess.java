package dev.hiveprep.semantic.flow;

import dev.hiveprep.syntax.tree.Alteration;
import dev.hiveprep.syntax.tree.CommonTable;
import dev.hiveprep.syntax.tree.Ddl;
import dev.hiveprep.syntax.tree.Dml;
import dev.hiveprep.syntax.tree.Node;
import dev.hiveprep.syntax.tree.Nodes;
import dev.hiveprep.syntax.tree.Source;
import dev.hiveprep.syntax.tree.Statement;
import dev.hiveprep.syntax.tree.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table that a statement reads, writes or creates. */
public record TableAccess(TableName table, Kind kind) {
  public enum Kind {
    READ,
    WRITE,
    CREATE
  }

  public static List<TableAccess> of(Statement statement) {
    if (statement instanceof Statement.Explain) {
      return List.of();
    }
    Map<String, Integer> visibleFrom = new HashMap<>();
    for (CommonTable common : Nodes.all(statement, CommonTable.class)) {
      visibleFrom.merge(common.name().key(), common.end(), Math::min);
    }
    List<TableAccess> accesses = new ArrayList<>();
    for (Node node : Nodes.all(statement)) {
      TableAccess access = of(node);
      boolean common =
          node instanceof Source.Table source
              && source.name().database() == null
              && visibleFrom.getOrDefault(source.name().table().key(), Integer.MAX_VALUE)
                  <= source.start();
      if (access != null && !common) {
        accesses.add(access);
      }
    }
    return accesses;
  }

  private static @Nullable TableAccess of(Node node) {
    if (node instanceof Source.Table source) {
      return new TableAccess(source.name(), Kind.READ);
    }
    if (node instanceof Dml.Export export) {
      return new TableAccess(export.table(), Kind.READ);
    }
    if (node instanceof Ddl.CreateTable create && create.query() == null) {
      return new TableAccess(create.name(), Kind.CREATE);
    }
    TableWrite write = TableWrite.of(node);
    TableName written = write == null ? reshapedBy(node) : write.table();
    return written == null ? null : new TableAccess(written, Kind.WRITE);
  }

  private static @Nullable TableName reshapedBy(Node node) {
    if (node instanceof Ddl.CreateView view) {
      return view.name();
    }
    if (!(node instanceof Ddl.AlterTable alter)) {
      return null;
    }
    Alteration change = alter.alteration();
    if (change instanceof Alteration.Rename rename) {
      return rename.to();
    }
    boolean changesRows =
        change instanceof Alteration.AddPartitions
            || change instanceof Alteration.DropPartitions
            || change instanceof Alteration.ExchangePartition
            || change instanceof Alteration.ReplaceQuery;
    return changesRows ? alter.name() : null;
  }
}
