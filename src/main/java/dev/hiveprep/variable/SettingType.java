package dev.hiveprep.variable;

import java.util.List;
import java.util.Locale;

/**
 * The values that SET accepts for one of Hive's settings.
 *
 * @param limits the choices, or the least and the greatest number
 */
public record SettingType(String kind, List<String> limits) {
  static SettingType parse(String column) {
    int colon = column.indexOf(':');
    return colon < 0
        ? new SettingType(column, List.of())
        : new SettingType(
            column.substring(0, colon), List.of(column.substring(colon + 1).split(",")));
  }

  /** Hive takes any text for a boolean, and falls back on the default. */
  public boolean isBoolean() {
    return kind.equals("boolean");
  }

  /** True for a setting on Hive's default list of those that no session may change. */
  public boolean isFixed() {
    return kind.equals("fixed");
  }

  public boolean accepts(String value) {
    String lower = value.toLowerCase(Locale.ROOT);
    try {
      return switch (kind) {
        case "int" -> isInRange(Integer.parseInt(value));
        case "long" -> isInRange((double) Long.parseLong(value));
        case "float" -> isInRange(Float.parseFloat(value));
        case "time" ->
            lower.trim().matches("-?\\d+\\s*(l|[dhms]|[mun]s|(day|hour|min|[mun]?sec).*)?");
        case "size" -> lower.trim().matches("-?\\d+\\s*([kmgtp]?b|bytes)?");
        case "any-case" -> limits.contains(lower);
        case "exactly" -> limits.contains(value);
        default -> !isFixed();
      };
    } catch (NumberFormatException e) {
      return false;
    }
  }

  /** What follows "takes" in a message. */
  public String describe() {
    String range =
        switch (limits.size()) {
          case 0 -> "";
          case 1 -> " of at least " + limits.get(0);
          default -> " from " + limits.get(0) + " to " + limits.get(1);
        };
    return switch (kind) {
      case "int" -> "a whole number" + (limits.isEmpty() ? " that fits 32 bits" : range);
      case "long" -> "a whole number" + range;
      case "float" -> "a number" + range;
      case "time" -> "a time, such as 30s or 5min";
      case "size" -> "a size, such as 1024 or 256mb";
      default -> "one of " + String.join(", ", limits);
    };
  }

  private boolean isInRange(double number) {
    return (limits.isEmpty() || number >= Double.parseDouble(limits.get(0)))
        && (limits.size() < 2 || number <= Double.parseDouble(limits.get(1)));
  }
}
