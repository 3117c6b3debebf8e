package dev.hiveprep.semantic;

import dev.hiveprep.syntax.tree.CommonTable;
import dev.hiveprep.syntax.tree.Name;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The common tables that are in sight, and which of a statement's are read. */
final class CommonTables {
  private final Map<String, Entry> visible = new HashMap<>();
  private final List<Entry> all = new ArrayList<>();
  private final List<Entry> readByStatement = new ArrayList<>();
  private @Nullable Entry current;
  private boolean anyMayBeRead;
  private int unknownNames;

  /** One common table. Its output is unknown until its query is analyzed. */
  static final class Entry {
    final CommonTable node;
    QueryOutput output = QueryOutput.UNKNOWN;
    private final List<Entry> reads = new ArrayList<>();
    private @Nullable Entry shadowed;
    private @Nullable Entry enclosing;
    private boolean open;
    private boolean used;

    private Entry(CommonTable node) {
      this.node = node;
    }

    boolean isBeingDefined() {
      return open;
    }
  }

  /** Hive lets each of a WITH's tables read any other, a later one too. */
  List<Entry> declare(List<CommonTable> with) {
    List<Entry> entries = new ArrayList<>();
    for (CommonTable table : with) {
      Entry entry = new Entry(table);
      entry.shadowed = visible.put(table.name().key(), entry);
      entries.add(entry);
      if (!table.name().isKnown()) {
        unknownNames++;
      }
    }
    all.addAll(entries);
    return entries;
  }

  boolean isInsideOne() {
    return current != null;
  }

  void enter(Entry entry) {
    entry.enclosing = current;
    entry.open = true;
    current = entry;
  }

  void leave(Entry entry, QueryOutput output) {
    entry.output = output;
    entry.open = false;
    current = entry.enclosing;
  }

  void forget(List<Entry> entries) {
    for (int i = entries.size() - 1; i >= 0; i--) {
      Entry entry = entries.get(i);
      if (entry.shadowed == null) {
        visible.remove(entry.node.name().key());
      } else {
        visible.put(entry.node.name().key(), entry.shadowed);
      }
      if (!entry.node.name().isKnown()) {
        unknownNames--;
      }
    }
  }

  @Nullable Entry read(Name name) {
    Entry entry = name.isKnown() ? visible.get(name.key()) : null;
    while (entry != null && entry.open && entry.shadowed != null) {
      entry = entry.shadowed;
    }
    if (entry != null) {
      (current == null ? readByStatement : current.reads).add(entry);
    }
    return entry;
  }

  /** Whether a name that is none of the known ones may still be a common table's. */
  boolean mayHold(Name name) {
    return unknownNames > 0 || (!name.isKnown() && !visible.isEmpty());
  }

  /** An unknown value stands where it may read any of them. */
  void readAny() {
    anyMayBeRead = true;
  }

  List<CommonTable> unused() {
    if (all.isEmpty()) {
      return List.of();
    }
    Deque<Entry> waiting = new ArrayDeque<>(anyMayBeRead ? all : readByStatement);
    while (!waiting.isEmpty()) {
      Entry entry = waiting.pop();
      if (!entry.used) {
        entry.used = true;
        waiting.addAll(entry.reads);
      }
    }
    List<CommonTable> unused = new ArrayList<>();
    for (Entry entry : all) {
      if (!entry.used) {
        unused.add(entry.node);
      }
    }
    return unused;
  }
}
