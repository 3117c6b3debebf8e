package dev.hiveprep.rule.client;

import static dev.hiveprep.diagnostic.RuleId.CLIENT_MISMATCH;
import static dev.hiveprep.diagnostic.RuleId.COMMENT_HAZARD;
import static dev.hiveprep.rule.client.HarmfulComments.oddQuote;

import dev.hiveprep.client.Client;
import dev.hiveprep.client.Command;
import dev.hiveprep.client.Entry;
import dev.hiveprep.client.split.Chunk;
import dev.hiveprep.client.split.Chunk.Ending;
import dev.hiveprep.client.split.Chunk.Range;
import dev.hiveprep.client.split.ClientProbe;
import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.source.Span;
import dev.hiveprep.syntax.CommandKind;
import dev.hiveprep.syntax.HiveVersion;
import dev.hiveprep.syntax.diagnose.MissingSemicolon;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds out why a client misreads a chunk, and says so. */
final class MisreadChunk {
  private static final String OWN_LINE =
      "start the comment in the first column of a line of its own";

  private final ClientProbe probe;
  private final Chunk chunk;
  private final String who;
  private final Severity severity;

  MisreadChunk(ClientProbe probe, String who, Severity severity) {
    this.probe = probe;
    this.chunk = probe.chunk();
    this.who = who;
    this.severity = severity;
  }

  static String nameOf(Command command) {
    String text = command.text().string();
    return text.startsWith("!") ? "'!' command" : text.split("\\s", 2)[0].toUpperCase(Locale.ROOT);
  }

  void report(Consumer<Diagnostic> findings) {
    if (chunk.comments().isEmpty() || !probe.isAsMeant(probe.read(chunk.comments()))) {
      findings.accept(ofCode());
      return;
    }
    List<Command> read = probe.read(List.of());
    for (Range comment : new HarmfulComments(probe).find()) {
      findings.accept(ofComment(comment, read));
    }
  }

  private Diagnostic ofComment(Range comment, List<Command> read) {
    String text = probe.textOf(comment);
    Command meant = chunk.command();
    boolean beeline = probe.client() == Client.BEELINE;
    if (!read.isEmpty()
        && read.get(0).kind() == CommandKind.FATAL
        && probe.entry() == Entry.SOURCE) {
      return finding(
              COMMENT_HAZARD, comment, " never returns from a sourced file that has a comment line")
          .withHelp("remove the comment lines, or run the file with !run or -i");
    }
    if (text.startsWith("#")) {
      return ofHash(comment, beeline);
    }
    if (beeline && probe.entry() == Entry.INLINE) {
      return finding(COMMENT_HAZARD, comment, " drops what follows this comment in the text of -e")
          .withEffect("those statements never run, and Beeline may still exit with 0")
          .withHelp("remove the comment, or put the statements in a file for -f");
    }
    String help =
        text.startsWith("/*")
            ? "write it as a '--' comment that starts in the first column"
            : OWN_LINE;
    if (text.contains(";")) {
      return finding(COMMENT_HAZARD, comment, " ends a statement at the ';' in this comment")
          .withEffect("the rest of the comment is run as the start of another statement")
          .withHelp("remove the ';', or " + help);
    }
    if (oddQuote(text) != null) {
      return finding(
              COMMENT_HAZARD,
              comment,
              " takes the " + oddQuote(text) + " in this comment for the start of a string")
          .withEffect("the next ';' is hidden, so statements run together")
          .withHelp("remove the " + oddQuote(text) + ", or " + help);
    }
    if (read.isEmpty() || meant == null) {
      String what =
          meant == null
              ? " sends this comment to the parser as a statement, which fails"
              : " skips the statement after this comment";
      return finding(COMMENT_HAZARD, comment, what).withHelp(help);
    }
    return finding(COMMENT_HAZARD, comment, misreadingOf(meant, read.get(0))).withHelp(help);
  }

  private static String misreadingOf(Command meant, Command read) {
    if (meant.kind() == CommandKind.SQL) {
      return " misreads the statement around this comment";
    }
    return read.kind() == CommandKind.SQL
        ? " sends this " + nameOf(meant) + " to the SQL parser because of this comment"
        : " takes this comment for part of the " + nameOf(meant);
  }

  private Diagnostic ofHash(Range comment, boolean beeline) {

    Span hash = probe.site(new Range(comment.start(), comment.start() + 1));
    String what =
        beeline
            ? " skips the statement after a '#' that does not start its line"
            : " has no '#' comments";
    return finding(CLIENT_MISMATCH, comment, what)
        .withEffect(beeline ? null : "the line goes to the parser with the statement, which fails")
        .withHelp("start the comment with '--'")
        .withFix(Fix.replacing(hash, "--", false));
  }

  private Diagnostic ofCode() {
    for (Range hazard : chunk.hazards()) {
      Diagnostic finding = ofHazard(hazard);
      if (finding != null) {
        return finding;
      }
    }
    Command meant = chunk.command();
    if (meant != null
        && probe.entry() == Entry.STANDARD_INPUT
        && chunk.ending() == Ending.SCRIPT_END) {
      return MissingSemicolon.after(
              meant.text(), who + " never runs a statement on its standard input that has no ';'")
          .withSeverity(severity);
    }
    Span whole =
        meant == null ? probe.site(new Range(chunk.start(), chunk.end())) : meant.text().site();
    boolean bang = meant != null && meant.text().string().startsWith("!");
    return Diagnostic.of(
            CLIENT_MISMATCH,
            severity,
            whole,
            who + " does not read this as the one command that it looks like")
        .withHelp(
            bang
                ? "put it on a line of its own, in a file"
                : "see with dry-run --verbose what it would run");
  }

  private @Nullable Diagnostic ofHazard(Range hazard) {
    String text = probe.textOf(hazard);
    boolean beeline = probe.client() == Client.BEELINE;
    boolean name = text.startsWith("`");
    if (text.equals("--") || (name && text.contains("--"))) {
      return finding(COMMENT_HAZARD, hazard, " takes this '--' for the start of a comment")
          .withEffect("the rest of the line is lost")
          .withHelp("pass the text in a variable instead");
    }
    if (text.length() == 1) {
      return MissingSemicolon.after(
              probe.script().slice(hazard.start(), hazard.end()),
              who + " takes this lone " + text + " for the start of a string")
          .withSeverity(severity)
          .withFix(null)
          .withEffect("the next ';' is hidden, so this command swallows what follows")
          .withHelp("close the quote, or put a backslash before it");
    }
    boolean blindToQuotes =
        beeline ? probe.entry() == Entry.SOURCE : probe.version() == HiveVersion.LEGACY;
    String counted = beeline && blindToQuotes ? text : text.replace("\\;", "");
    if ((name || blindToQuotes) && counted.contains(";")) {
      return finding(
              CLIENT_MISMATCH,
              hazard,
              " ends a statement at the ';' in this " + (name ? "name" : "string"))
          .withHelp(name ? "write '\\;'" : "write '\\073' for the ';'");
    }
    String inner = text.substring(1, Math.max(text.length() - 1, 1));
    if (oddQuote(inner) != null && (name || !beeline)) {
      return finding(
              CLIENT_MISMATCH,
              hazard,
              " loses count of quotes at the " + oddQuote(inner) + " in here")
          .withEffect("the next ';' is hidden, so statements run together")
          .withHelp("put a backslash before that quote");
    }
    boolean dashesOnLaterLine = text.contains("\n") && text.indexOf("--", text.indexOf('\n')) >= 0;
    if (beeline && dashesOnLaterLine && probe.version().isAtLeast(HiveVersion.V4_0)) {
      return finding(
              COMMENT_HAZARD, hazard, " takes a '--' on a later line of this string for a comment")
          .withEffect("the rest of that line is lost")
          .withHelp("write the string on one line");
    }
    if (text.contains("\n--") || (beeline && text.endsWith("\\\\" + text.charAt(0)))) {
      return finding(COMMENT_HAZARD, hazard, " mistakes what is a comment in or after this string")
          .withHelp(
              text.contains("\n--")
                  ? "start no line of a string with '--'"
                  : "write '\\134' for the last backslash");
    }
    return null;
  }

  private Diagnostic finding(RuleId rule, Range range, String whatItDoes) {
    return Diagnostic.of(rule, severity, probe.site(range), who + whatItDoes);
  }
}
