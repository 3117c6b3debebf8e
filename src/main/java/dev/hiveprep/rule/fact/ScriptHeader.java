package dev.hiveprep.rule.fact;

import dev.hiveprep.client.split.ScriptScanner;
import dev.hiveprep.source.Text;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The comments at the top of a script, which often say how it is run. */
public final class ScriptHeader {
  public static final ScriptHeader NONE = new ScriptHeader("");

  private static final int LONGEST = 1 << 16;

  private final String text;
  private @Nullable Boolean listsParameters;

  private ScriptHeader(String text) {
    this.text = text;
  }

  public static ScriptHeader of(Text script) {
    String comments = ScriptScanner.headerOf(script);
    return new ScriptHeader(comments.substring(0, Math.min(comments.length(), LONGEST)));
  }

  /** True if a usage line runs the script with Spark. */
  public boolean namesSpark() {
    return text.toLowerCase(Locale.ROOT).contains("spark") && Patterns.SPARK.matcher(text).find();
  }

  public boolean listsParameters() {
    if (listsParameters == null) {
      listsParameters =
          (text.indexOf(':') >= 0 || text.indexOf('=') >= 0)
              && Patterns.PARAMETERS.matcher(text).find();
    }
    return listsParameters;
  }

  public boolean lists(String name) {
    return listsParameters()
        && Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)").matcher(text).find();
  }

  private static final class Patterns {
    static final Pattern SPARK =
        Pattern.compile(
            "(?i)spark\\d?-(sql|submit)[ \\t]+[-\\\\$]|usage\\W{1,20}\\S{0,80}spark\\d?-(sql|submit)");
    static final Pattern PARAMETERS =
        Pattern.compile(
            "(?im)^[-#*/ \\t]*+(\\w+ )?(parameters|params|arguments|args|variables)[ \\t]*:"
                + "|\\s(-d|--define|--?hivevar|--?hiveconf)[ \\t]+[\\w.]+=");
  }
}
