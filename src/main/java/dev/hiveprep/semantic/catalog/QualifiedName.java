package dev.hiveprep.semantic.catalog;

import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.tree.Name;
import dev.hiveprep.syntax.tree.TableName;
import java.util.Locale;

/**
 * A table's name in lower case. An unknown value in it stands as its label, so that {@code ${db}.t}
 * is one table wherever it is written so.
 *
 * @param database {@link #UNSTATED} where neither the name, a USE nor the launch gives one
 * @param key equal for the names of one table
 */
public record QualifiedName(String database, String table, String key) {
  public static final String UNSTATED = "";

  public QualifiedName(String database, String table) {
    this(database, table, orDefault(database).concat(".").concat(table));
  }

  /** The database is the one in use. */
  public static QualifiedName of(TableName name, Text text, String database) {
    String table = keyOf(name.table(), text);
    int dot = name.table().isKnown() ? table.indexOf('.') : -1;
    if (name.database() == null && dot > 0) {
      return new QualifiedName(table.substring(0, dot), table.substring(dot + 1));
    }
    return new QualifiedName(
        name.database() == null ? database : keyOf(name.database(), text), table);
  }

  /** A name in lower case, with each unknown value as its label. */
  public static String keyOf(Name name, Text text) {
    if (name.isKnown()) {
      return name.key();
    }
    return text.slice(name.start(), name.end())
        .display()
        .replace("`", "")
        .replace("hivevar:", "")
        .toLowerCase(Locale.ROOT);
  }

  boolean isStated() {
    return !database.isEmpty();
  }

  public boolean isTableKnown() {
    return Name.isPlain(table);
  }

  boolean isDatabaseKnown() {
    return Name.isPlain(database);
  }

  public boolean isIn(String other) {
    return orDefault(database).equals(orDefault(other));
  }

  private static String orDefault(String database) {
    return database.isEmpty() ? "default" : database;
  }

  @Override
  public String toString() {
    return isStated() ? key() : table;
  }
}
