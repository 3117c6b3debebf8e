package dev.hiveprep.semantic.type;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Hive type, without length or precision, which never decide whether a statement compiles. */
public final class Type {
  /** What a type is, whatever it holds. The numbers stand in the order in which they widen. */
  public enum Kind {
    VOID("void"),
    BOOLEAN("boolean"),
    TINYINT("tinyint"),
    SMALLINT("smallint"),
    INT("int"),
    BIGINT("bigint"),
    DECIMAL("decimal"),
    FLOAT("float"),
    DOUBLE("double"),
    STRING("string"),
    VARCHAR("varchar"),
    CHAR("char"),
    DATE("date"),
    TIMESTAMP("timestamp"),
    LOCAL_TIMESTAMP("timestamp with local time zone"),
    YEAR_MONTH("interval_year_month"),
    DAY_TIME("interval_day_time"),
    BINARY("binary"),
    ARRAY("array"),
    MAP("map"),
    STRUCT("struct"),
    UNION("uniontype"),
    UNKNOWN("?");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }

    public boolean isPrimitive() {
      return compareTo(ARRAY) < 0;
    }

    public boolean isNumber() {
      return compareTo(TINYINT) >= 0 && compareTo(DOUBLE) <= 0;
    }

    boolean isText() {
      return this == STRING || this == VARCHAR || this == CHAR;
    }

    boolean isTime() {
      return this == DATE || this == TIMESTAMP || this == LOCAL_TIMESTAMP;
    }
  }

  private static final Map<Kind, Type> BY_KIND = new EnumMap<>(Kind.class);
  private static final Map<String, Type> BY_LABEL = new HashMap<>();

  static {
    for (Kind kind : Kind.values()) {
      BY_KIND.put(kind, new Type(kind, List.of(), List.of()));
      BY_LABEL.put(kind.label, of(kind));
    }
  }

  public static final Type UNKNOWN = of(Kind.UNKNOWN);
  public static final Type VOID = of(Kind.VOID);
  public static final Type BOOLEAN = of(Kind.BOOLEAN);
  public static final Type INT = of(Kind.INT);
  static final Type BIGINT = of(Kind.BIGINT);
  static final Type DOUBLE = of(Kind.DOUBLE);
  public static final Type STRING = of(Kind.STRING);

  private static final int MAX_DEPTH = 32;
  private static final int MAX_SIZE = 4096;

  private final Kind kind;
  private final List<String> names;
  private final List<Type> parts;
  private final int depth;
  private final long size;

  private Type(Kind kind, List<String> names, List<Type> parts) {
    int deepest = 0;
    long sum = 0;
    for (Type part : parts) {
      deepest = Math.max(deepest, part.depth);
      sum += part.size;
    }
    // A chain of queries can nest a type, or double it, at each step. Such content is unknown.
    boolean kept = deepest < MAX_DEPTH && sum <= MAX_SIZE + parts.size();
    this.kind = kind;
    this.names = kept ? names : List.of();
    this.parts = kept ? parts : List.of();
    this.depth = kept ? deepest + 1 : 1;
    this.size = kept ? sum + 1 : 1;
  }

  /** A primitive type, or a complex one whose content is unknown. */
  public static Type of(Kind kind) {
    return Objects.requireNonNull(BY_KIND.get(kind));
  }

  /** The primitive type of this name, such as {@code INTEGER}; unknown if there is none. */
  public static Type named(String name) {
    String label = name.toLowerCase(Locale.ROOT);
    return switch (label) {
      case "integer" -> INT;
      case "double precision" -> DOUBLE;
      case "real" -> of(Kind.FLOAT);
      case "numeric", "dec" -> of(Kind.DECIMAL);
      case "timestamplocaltz" -> of(Kind.LOCAL_TIMESTAMP);
      default -> BY_LABEL.getOrDefault(label, UNKNOWN);
    };
  }

  public static Type array(Type element) {
    return new Type(Kind.ARRAY, List.of(), List.of(element));
  }

  public static Type map(Type key, Type value) {
    return new Type(Kind.MAP, List.of(), List.of(key, value));
  }

  public static Type struct(List<String> names, List<Type> types) {
    return new Type(Kind.STRUCT, List.copyOf(names), List.copyOf(types));
  }

  /** The struct that {@code (a, b)} makes. */
  static Type tuple(List<Type> types) {
    return numbered("col", 1, types);
  }

  static Type numbered(String prefix, int first, List<Type> types) {
    List<String> names = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      names.add(prefix + (first + i));
    }
    return struct(names, types);
  }

  public static Type union(List<Type> alternatives) {
    return new Type(Kind.UNION, List.of(), List.copyOf(alternatives));
  }

  public Kind kind() {
    return kind;
  }

  public boolean isKnown() {
    return kind != Kind.UNKNOWN;
  }

  public Type element() {
    return part(Kind.ARRAY, 0);
  }

  public Type key() {
    return part(Kind.MAP, 0);
  }

  public Type value() {
    return part(Kind.MAP, 1);
  }

  /** Empty for a struct whose fields are unknown, and for any other type. */
  public List<String> fieldNames() {
    return names;
  }

  public List<Type> fieldTypes() {
    return kind == Kind.STRUCT ? parts : List.of();
  }

  /** The type of a struct's field; null if it is known to have none of that name. */
  public @Nullable Type field(String name) {
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).equalsIgnoreCase(name)) {
        return parts.get(i);
      }
    }
    boolean mayHaveIt = kind == Kind.UNKNOWN || (kind == Kind.STRUCT && names.isEmpty());
    return mayHaveIt ? UNKNOWN : null;
  }

  /** What is known of a value that has either this type or the other. */
  public Type sharedWith(Type other) {
    if (equals(other)) {
      return this;
    }
    if (kind != other.kind) {
      return UNKNOWN;
    }
    if (parts.size() != other.parts.size() || differsInShapeFrom(other)) {
      return of(kind);
    }
    List<Type> shared = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      shared.add(parts.get(i).sharedWith(other.parts.get(i)));
    }
    return new Type(kind, names, List.copyOf(shared));
  }

  boolean isComplex() {
    return isKnown() && !kind.isPrimitive();
  }

  /** Whether both are known to have other fields, or another number of them. */
  boolean differsInShapeFrom(Type other) {
    return !parts.isEmpty()
        && !other.parts.isEmpty()
        && (parts.size() != other.parts.size() || !hasFieldNames(other.names));
  }

  private boolean hasFieldNames(List<String> others) {
    return names.equals(others)
        || String.join(",", names).equalsIgnoreCase(String.join(",", others));
  }

  List<Type> parts() {
    return parts;
  }

  private Type part(Kind whole, int index) {
    return kind == whole && !parts.isEmpty() ? parts.get(index) : UNKNOWN;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof Type type
            && kind == type.kind
            && names.equals(type.names)
            && parts.equals(type.parts));
  }

  @Override
  public int hashCode() {
    return kind.label.hashCode() * 31 + parts.hashCode();
  }

  @Override
  public String toString() {
    List<String> shown = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      shown.add(names.isEmpty() ? parts.get(i).toString() : names.get(i) + ":" + parts.get(i));
    }
    return shown.isEmpty() ? kind.label : kind.label + "<" + String.join(",", shown) + ">";
  }
}
