package dev.hiveprep.semantic.flow;

import dev.hiveprep.semantic.catalog.QualifiedName;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.tree.Alteration;
import dev.hiveprep.syntax.tree.Ddl;
import dev.hiveprep.syntax.tree.Dml;
import dev.hiveprep.syntax.tree.Expression;
import dev.hiveprep.syntax.tree.Hole;
import dev.hiveprep.syntax.tree.InsertTarget;
import dev.hiveprep.syntax.tree.Name;
import dev.hiveprep.syntax.tree.Node;
import dev.hiveprep.syntax.tree.Operator;
import dev.hiveprep.syntax.tree.Partition;
import dev.hiveprep.syntax.tree.Statement;
import dev.hiveprep.syntax.tree.StringLiteral;
import dev.hiveprep.syntax.tree.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Says what each statement of a launch writes, moves or drops. It follows USE, RENAME and the
 * locations that the launch gives.
 */
public final class DataChanges {
  private final Locations locations = new Locations();
  private String database = QualifiedName.UNSTATED;

  /** As the USE writes it, with its dot. */
  private String shownDatabase = "";

  /** Such as "overwrites" and "table ads.clicks at s3://bucket/clicks". */
  public record Change(String action, String target) {}

  /** The changes of the launch's next statement. */
  public List<Change> of(Statement tree, Text text) {
    Reader reader = new Reader(text);
    if (tree instanceof Statement.Use use) {
      database = reader.key(use.database());
      shownDatabase = reader.written(use.database()) + ".";
    } else if (tree instanceof Dml dml) {
      reader.read(dml);
    } else if (tree instanceof Ddl ddl) {
      reader.read(ddl);
    } else if (tree instanceof Hole) {
      reader.changes.add(unreadable());
    }
    return reader.changes;
  }

  /** The launch's next statement can't be read, and may do anything. */
  public Change unreadable() {
    locations.forgetAll();
    return new Change("may change", "data that can't be told from the statement");
  }

  private final class Reader {
    private final Text text;
    private final List<Change> changes = new ArrayList<>();

    Reader(Text text) {
      this.text = text;
    }

    void read(Dml dml) {
      write(dml);
      if (dml instanceof Dml.Insert insert) {
        write(insert.target());
      } else if (dml instanceof Dml.MultiInsert multi) {
        multi.branches().forEach(branch -> write(branch.target()));
      } else if (dml instanceof Dml.Export export) {
        add("writes", path(export.path()));
      } else if (dml instanceof Dml.Load load && !load.local()) {
        add("moves away", path(load.path()));
      } else if (dml instanceof Dml.Import imported && imported.table() == null) {
        add("writes", "the table exported to " + path(imported.path()));
      }
    }

    private void write(@Nullable Node node) {
      TableWrite write = node == null ? null : TableWrite.of(node);
      if (write != null) {
        add(write.kind().action, table(write.table(), write.partition()));
        String key = key(write.partition());
        if (key != null && write.createsPartition()) {
          locations.addPartition(name(write.table()), key, null);
        }
      } else if (node instanceof InsertTarget.Directory directory) {
        add("overwrites", path(directory.path()));
      }
    }

    void read(Ddl ddl) {
      if (ddl instanceof Ddl.CreateTable create) {
        locations.create(name(create.name()), create, optionalPath(create.storage().location()));
        write(create);
      } else if (ddl instanceof Ddl.CreateView view && view.materialized()) {
        add("writes", "materialized view " + shown(view.name()));
      } else if (ddl instanceof Ddl.DropTable drop) {
        boolean isTable = drop.kind() == Ddl.DropTable.Kind.TABLE;
        add("drops", isTable ? table(drop.name(), null) : "view " + shown(drop.name()));
        locations.drop(name(drop.name()));
      } else if (ddl instanceof Ddl.DropDatabase drop) {
        add(
            "drops",
            "database " + written(drop.name()) + (drop.cascade() ? " with all its tables" : ""));
        locations.dropDatabase(key(drop.name()));
      } else if (ddl instanceof Ddl.AlterTable alter) {
        read(alter, name(alter.name()));
      }
    }

    private void read(Ddl.AlterTable alter, QualifiedName name) {
      Alteration change = alter.alteration();
      String whole = (alter.view() ? "view " : "table ") + shown(alter.name());
      if (change instanceof Alteration.Rename rename) {
        add("renames", whole + " to " + shown(rename.to()));
        locations.rename(name, name(rename.to()));
      } else if (change instanceof Alteration.SetStorage set && set.storage().location() != null) {
        String partition = key(alter.partition());
        if (alter.partition() == null || partition != null) {
          locations.move(name, partition, path(set.storage().location()));
        } else {
          locations.forgetPartition(name, null);
        }
      } else if (change instanceof Alteration.AddPartitions add) {
        for (Partition partition : add.partitions()) {
          String key = key(partition);
          if (key != null) {
            locations.addPartition(name, key, optionalPath(partition.location()));
          }
        }
      } else if (change instanceof Alteration.DropPartitions drop && !alter.view()) {
        for (Partition partition : drop.partitions()) {
          add("drops", written(partition) + " of " + whole + at(alter.name(), partition));
          locations.forgetPartition(name, key(partition));
        }
      } else if (change instanceof Alteration.RenamePartition rename && alter.partition() != null) {
        add("renames", written(alter.partition()) + " of " + whole + " to " + written(rename.to()));
        locations.forget(name);
      } else if (change instanceof Alteration.ExchangePartition exchange) {
        add(
            "moves",
            written(exchange.partition()) + " of table " + shown(exchange.from()) + " to " + whole);
        locations.forgetPartition(name(exchange.from()), key(exchange.partition()));
      } else if (change instanceof Alteration.Other other && other.verb().equals("REBUILD")) {
        add("overwrites", "materialized " + whole);
      } else if (change instanceof Hole) {
        add("may change", whole);
        locations.forget(name);
      }
    }

    private void add(String action, String target) {
      changes.add(new Change(action, target));
    }

    private String table(TableName table, @Nullable Partition partition) {
      return "table "
          + shown(table)
          + (partition == null ? "" : " " + written(partition))
          + at(table, partition);
    }

    private String at(TableName table, @Nullable Partition partition) {
      String location = locations.of(name(table), key(partition));
      return location == null ? "" : " at " + location;
    }

    private String shown(TableName table) {
      return (table.database() == null ? shownDatabase : "") + written(table);
    }

    String written(Node node) {
      return text.slice(node.start(), node.end()).display().replaceAll("\\s+", " ");
    }

    private @Nullable String optionalPath(@Nullable StringLiteral path) {
      return path == null ? null : path(path);
    }

    private String path(StringLiteral path) {
      if (path.isKnown()) {
        return path.value();
      }
      StringBuilder shown = new StringBuilder();
      for (StringLiteral.Part part : path.parts()) {
        int quote = part.isQuoted() ? 1 : 0;
        shown.append(text.slice(part.start() + quote, part.end() - quote).display());
      }
      return shown.toString();
    }

    private QualifiedName name(TableName table) {
      return QualifiedName.of(table, text, database);
    }

    String key(Name name) {
      return QualifiedName.keyOf(name, text);
    }

    /** Equal for the specs of one partition; null for what may be several. */
    private @Nullable String key(@Nullable Partition partition) {
      if (partition == null) {
        return null;
      }
      Map<String, String> values = new TreeMap<>();
      for (Partition.Key key : partition.keys()) {
        Expression value = key.value();
        if (value == null || key.operator() != Operator.EQUAL) {
          return null;
        }
        values.put(
            key(key.name()), value instanceof StringLiteral string ? path(string) : written(value));
      }
      return values.toString();
    }
  }
}
