package dev.hiveprep.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The date formats of C, which {@code date} and Python share. */
public final class Strftime {
  /**
   * Each is a directive's letter, and then what it prints at one moment. The year of the week is
   * another, as around New Year, so that a sample shows which was asked for.
   */
  private static final List<String> FIELDS =
      List.of(
          ("aTue|ATuesday|bMar|BMarch|cTue Mar  5 14:30:45 2024|C20|d05|D03/05/24|e 5|F2024-03-05|"
                  + "g25|G2025|hMar|H14|I02|j065|k14|l 2|m03|M30|N000000000|pPM|Ppm|r02:30:45 PM|R14:30|"
                  + "s1709649045|S45|T14:30:45|u2|U09|V10|w2|W10|x03/05/24|X14:30:45|y24|Y2024|z+0000|ZUTC|%%")
              .split("\\|"));

  private Strftime() {}

  /** One moment in this format; null if it has no field, or one that we don't know. */
  public static @Nullable String sample(String format) {
    StringBuilder sample = new StringBuilder();
    for (int i = 0; i < format.length(); i++) {
      if (format.charAt(i) != '%') {
        sample.append(format.charAt(i));
        continue;
      }
      boolean unpadded = format.startsWith("-", i + 1);
      boolean milliseconds = format.startsWith("3N", i + 1);
      i += unpadded || milliseconds ? 2 : 1;
      String field = i < format.length() ? field(format.charAt(i)) : null;
      if (field == null) {
        return null;
      }
      field = milliseconds ? field.substring(0, 3) : field;
      sample.append(unpadded ? field.replaceFirst("^[0 ]+(?=.)", "") : field);
    }
    return format.contains("%") && format.indexOf(Text.UNKNOWN) < 0 ? sample.toString() : null;
  }

  private static @Nullable String field(char letter) {
    for (String field : FIELDS) {
      if (field.charAt(0) == letter) {
        return field.substring(1);
      }
    }
    return null;
  }
}
