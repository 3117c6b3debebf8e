package dev.hiveprep.source;

import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Copies a text with some of its ranges replaced, which are given from left to right. */
public final class TextRewriter {
  private final Text text;
  private final Text.Builder rewritten = new Text.Builder();
  private int copied;

  public TextRewriter(Text text) {
    this.text = text;
  }

  /** A match for which the function gives null stays. */
  public static Text replaceAll(
      Text text, Pattern pattern, Function<MatchResult, @Nullable Text> replacement) {
    TextRewriter rewriter = new TextRewriter(text);
    for (Matcher match = pattern.matcher(text.string()); match.find(); ) {
      Text value = replacement.apply(match);
      if (value != null) {
        rewriter.replace(match.start(), match.end(), value);
      }
    }
    return rewriter.result();
  }

  public void replace(int start, int end, Text replacement) {
    delete(start, end);
    rewritten.append(replacement);
  }

  /** The range must not be empty. */
  public void delete(int start, int end) {
    rewritten.append(text, copied, start);
    copied = end;
  }

  /** The very same text if nothing has changed. */
  public Text result() {
    return copied == 0 ? text : rewritten.append(text.slice(copied)).build();
  }
}
