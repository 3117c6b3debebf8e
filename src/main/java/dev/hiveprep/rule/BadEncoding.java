package dev.hiveprep.rule;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.Tokens;
import java.util.HashSet;
import java.util.Set;

/** Bytes that are not in the stated encoding. */
final class BadEncoding implements Rule {
  private static final char REPLACEMENT = '\uFFFD';

  private final Review review;
  private final Set<SourceFile> faultyFiles = new HashSet<>();

  BadEncoding(Review review) {
    this.review = review;
  }

  @Override
  public void check(Statement statement) {
    String chars = statement.chars();
    int bad = chars.indexOf(REPLACEMENT);
    if (bad < 0) {
      return;
    }
    Tokens tokens = statement.tokens();
    boolean reported = false;
    for (; bad >= 0; bad = chars.indexOf(REPLACEMENT, bad + 1)) {
      Span typed = statement.text().written(bad, bad + 1);
      if (!typed.file().decodedCleanly()
          && !new Surroundings(tokens, bad, statement.isSql()).isComment()) {
        faultyFiles.add(typed.file());
        statement.markUnparsable();
        if (!reported) {
          review.finding(
              finding(Severity.ERROR, typed)
                  .withEffect(
                      "Hive reads each such byte as U+FFFD, so the text is not the one meant"));
        }
        reported = true;
      }
    }
  }

  /** A file with no such bytes in a statement has them in comments, which do no harm. */
  @Override
  public void finish() {
    for (Text script : review.scripts()) {
      SourceFile file = script.site(0, 0).file();
      int bad = file.decodedCleanly() ? -1 : script.string().indexOf(REPLACEMENT);
      if (bad >= 0 && faultyFiles.add(file)) {
        review.finding(finding(Severity.WARNING, script.written(bad, bad + 1)));
      }
    }
  }

  private static Diagnostic finding(Severity severity, Span place) {
    return Diagnostic.of(
            RuleId.BAD_ENCODING, severity, place, "these bytes are not text in the stated encoding")
        .withHelp("save the file as UTF-8, or name its encoding with --encoding");
  }
}
