package dev.hiveprep.rule.data;

import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells in which of the usual forms a date is written. */
final class DateForms {
  private static final List<String> FORMS =
      List.of(
          "yyyy-MM-dd",
          "yyyyMMdd",
          "yyyy/MM/dd",
          "yyyy.MM.dd",
          "yyyy_MM_dd",
          "yyyy-MM",
          "yyyyMM",
          "yyyyMMddHH",
          "yyyyMMddHHmm",
          "yyyyMMddHHmmss",
          "yyyyMMdd HH:mm:ss",
          "yyyy/MM/dd HH:mm:ss");

  private DateForms() {}

  static @Nullable String of(String value) {
    for (String form : FORMS) {
      if (fits(value, form)) {
        return form;
      }
    }
    return null;
  }

  /** True for such as 2024-02-31 and 0000-00-00. */
  static boolean isImpossible(String value) {
    if (!hasDigitsOf(value, "yyyy-MM-dd")) {
      return false;
    }
    int month = Integer.parseInt(value, 5, 7, 10);
    int day = Integer.parseInt(value, 8, 10, 10);
    return month < 1
        || month > 12
        || day < 1
        || (day > 28 && !YearMonth.of(Integer.parseInt(value, 0, 4, 10), month).isValidDay(day));
  }

  private static boolean fits(String value, String form) {
    if (!hasDigitsOf(value, form)) {
      return false;
    }
    int month = Integer.parseInt(value, form.indexOf('M'), form.indexOf('M') + 2, 10);
    return month >= 1 && month <= 12;
  }

  private static boolean hasDigitsOf(String value, String form) {
    if (value.length() != form.length()) {
      return false;
    }
    for (int i = 0; i < form.length(); i++) {
      char character = value.charAt(i);
      if (Character.isLetter(form.charAt(i))
          ? character < '0' || character > '9'
          : character != form.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
