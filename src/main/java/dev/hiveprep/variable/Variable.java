package dev.hiveprep.variable;

import org.jspecify.annotations.Nullable;

/** A name in a namespace. */
public record Variable(Namespace namespace, String name) {
  private static final Namespace[] NAMESPACES = Namespace.values();

  public static Variable hivevar(String name) {
    return new Variable(Namespace.HIVEVAR, name);
  }

  public static Variable hiveconf(String name) {
    return new Variable(Namespace.HIVECONF, name);
  }

  /** The variable that a reference with this text between its braces reads. */
  public static Variable readBy(String reference) {
    return parse(reference, Namespace.HIVEVAR);
  }

  /** The variable that a SET of this name writes. */
  public static Variable setBy(String name) {
    Variable variable = parse(name, Namespace.HIVECONF);
    return variable.namespace == Namespace.HIVECONF ? hiveconf(variable.name.trim()) : variable;
  }

  public static boolean hasNamespace(String text) {
    return readBy(text).name.length() < text.length();
  }

  private static Variable parse(String text, Namespace bare) {
    for (Namespace namespace : NAMESPACES) {
      if (text.startsWith(namespace.prefix())) {
        return new Variable(namespace, text.substring(namespace.prefix().length()));
      }
    }
    return new Variable(bare, text);
  }

  public Variable in(Namespace other) {
    return new Variable(other, name);
  }

  /** Such a name tunes Hive or some library, and is no variable of a script's. */
  public boolean isDottedSetting() {
    return namespace != Namespace.HIVEVAR && name.indexOf('.') >= 0;
  }

  public String qualifiedName() {
    return namespace.prefix() + name;
  }

  /** The shortest text between braces that reads this variable. */
  public String shortName() {
    return namespace == Namespace.HIVEVAR ? name : qualifiedName();
  }

  public String reference() {
    return "${" + shortName() + "}";
  }

  // The generated equals and hashCode take longer to link than a script takes to check.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Variable v && namespace == v.namespace && name.equals(v.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + namespace.id().hashCode();
  }
}
