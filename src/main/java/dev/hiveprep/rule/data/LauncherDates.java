package dev.hiveprep.rule.data;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.rule.RuleContext;
import dev.hiveprep.rule.fact.StatementFacts;
import dev.hiveprep.source.Text;
import java.util.List;
import java.util.regex.Pattern;

/** A date that a launcher makes with a wrong directive, which shows in the sample of its form. */
final class LauncherDates {
  private record Slip(Pattern sample, String fault, String meant) {
    Slip(String sample, String fault, String meant) {
      this(Pattern.compile(sample), fault, meant);
    }
  }

  private LauncherDates() {}

  static void check(StatementFacts statement, RuleContext context) {
    Text text = statement.text();
    String chars = text.string();
    int end;
    for (int start = chars.indexOf(Text.UNKNOWN);
        start >= 0;
        start = chars.indexOf(Text.UNKNOWN, end)) {
      end = start + 1;
      if (text.sampleAt(start) != null && !statement.around(start).isComment()) {
        end = endOfDate(text, start);
        check(text, start, end, context);
      }
    }
  }

  /** A date may be put together from parts, as in {@code $year-$month-$day}. */
  private static int endOfDate(Text text, int start) {
    int end = start + 1;
    for (int at = end; at < text.length() && at <= end + 1; at++) {
      if (text.sampleAt(at) != null) {
        end = at + 1;
      } else if ("-/.".indexOf(text.string().charAt(at)) < 0) {
        break;
      }
    }
    return end;
  }

  private static void check(Text text, int start, int end, RuleContext context) {
    String sample = text.sample(start, end);
    for (Slip slip : Slips.ALL) {
      if (slip.sample().matcher(sample).find()) {
        context.report(
            Diagnostic.warning(
                    RuleId.DATE_PATTERN,
                    text.written(start, end),
                    "in the format of this date, " + slip.fault())
                .withEffect("Hive gets a wrong date or time, and says nothing")
                .withHelp("write " + slip.meant()));
      }
    }
  }

  /** In terms of {@link dev.hiveprep.source.Strftime}'s moment, 2024-03-05 14:30:45. */
  private static final class Slips {
    static final List<Slip> ALL =
        List.of(
            new Slip(
                "^(?:(?:20)?24[-/._]?30(?:[-/._]?0?[15]|$)|(?:0?5[-/._]?30|30[-/._]?0?5)[-/._]?(?:20)?24)",
                "%M is the minute, not the month",
                "%m"),
            new Slip("14:03|0514-?03|05[-_T ]14-?03", "%m is the month, not the minute", "%M"),
            new Slip(
                "^(?:20)?25[-/._]?0?3|03[-/._]?(?:05[-/._]?)?(?:20)?25$",
                "%G or %g is the year of the week, which is another around New Year",
                "%Y or %y"),
            new Slip("03[-/._]?03/05/24", "%D is a whole date with slashes, not the day", "%d"),
            new Slip("Mar:30|0305Mar", "%h is the name of the month, not the hour", "%H"),
            new Slip(
                "(?:05[-_T ]|2024030?5)02(?::?30|$)(?!.*[Pp][Mm])",
                "%I counts hours from 1 to 12",
                "%H"),
            new Slip("30:?1709649045", "%s is the seconds since 1970", "%S"));
  }
}
