package dev.hiveprep.rule.fact;

/**
 * What a constant is to its statement.
 *
 * @param name the column or the property that it goes with, or nothing
 */
record ValueRole(Kind kind, String name) {
  static final ValueRole NONE = new ValueRole(Kind.NONE, "");
  static final ValueRole PATH = new ValueRole(Kind.PATH, "");

  enum Kind {
    PARTITION_VALUE,
    PATH,
    /** It is tested for equality with a column. */
    MATCH,
    /** It is an end of a column's range. */
    BOUND,
    /** A function takes it for a date. */
    DATE,
    PROPERTY_VALUE,
    NONE
  }

  /**
   * For a statement that does not parse, or whose unknown values leave its shape open, and so has
   * no tree. It goes by the words just before a token.
   */
  static ValueRole guess(Surroundings around) {
    if (around.follows("LOCATION", "INPATH", "DIRECTORY")) {
      return PATH;
    }
    String call = around.enclosingCall();
    if (around.follows("=", "==", "!=", "<>")) {
      Kind kind =
          switch (call) {
            case "partition" -> Kind.PARTITION_VALUE;
            case "tblproperties", "serdeproperties", "dbproperties" -> Kind.PROPERTY_VALUE;
            default -> Kind.MATCH;
          };
      return new ValueRole(kind, around.textBefore(2).replace("'", "").replace("\"", ""));
    }
    if (around.follows("<", "<=", ">", ">=", "BETWEEN")
        || (around.follows("AND") && around.textBefore(3).equalsIgnoreCase("between"))) {
      return new ValueRole(Kind.BOUND, around.textBefore(2));
    }
    return call.equals("in") ? new ValueRole(Kind.MATCH, "") : NONE;
  }
}
