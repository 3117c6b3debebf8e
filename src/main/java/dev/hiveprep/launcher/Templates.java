package dev.hiveprep.launcher;

import dev.hiveprep.launcher.jinja.Jinja;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.TextRewriter;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns what another tool will fill in, in a launcher or a script, into unknown values. */
public final class Templates {
  private static final int LONGEST_LABEL = 200;

  private Templates() {}

  static boolean isTemplate(String content) {
    return (Jinja.mayBeIn(content)
            && Jinja.of(Text.of(SourceFile.inMemory("", content)), Set.of()).hasTags())
        || (mayBeOther(content) && Tags.OTHER.matcher(content).find());
  }

  /** The tags of Jinja, ERB and Terraform. */
  public static Text masked(Text text) {
    Text withoutJinja = Jinja.mayBeIn(text.string()) ? Jinja.of(text, Set.of()).masked() : text;
    return mayBeOther(text.string()) ? masked(withoutJinja, Tags.OTHER) : withoutJinja;
  }

  /**
   * The fields of a script that plainly waits for Python's {@code format} or {@code %}: one stands
   * on a line of its own, or is of the form {@code %(name)s}.
   */
  public static Text pythonFieldsMasked(Text text) {
    String chars = text.string();
    boolean may =
        text.contains("%(")
            || chars.startsWith("{")
            || text.contains("\n{")
            || text.contains("  {")
            || text.contains("\t{");
    return may && Fields.TELLTALE.matcher(chars).find() ? masked(text, Fields.ANY) : text;
  }

  /** Each match of a pattern. */
  public static Text masked(Text text, Pattern placeholder) {
    return TextRewriter.replaceAll(
        text,
        placeholder,
        found ->
            Text.unknown(
                found.group().length() > LONGEST_LABEL ? "..." : found.group(),
                text.site(found.start(), found.end())));
  }

  private static boolean mayBeOther(String content) {
    return content.contains("<%") || content.contains("$${");
  }

  private static final class Fields {
    static final Pattern TELLTALE =
        Pattern.compile("(?m)^[ \\t]{0,99}\\{[a-z_]\\w*}[ \\t]{0,99}$|%\\([a-z_]\\w*\\)s");
    static final Pattern ANY =
        Pattern.compile("(?<![${])\\{[A-Za-z_][\\w.]*}(?!})|%\\(\\w+\\)[sd]");
  }

  private static final class Tags {
    static final Pattern OTHER = Pattern.compile("<%.{1,300}?%>|\\$\\$\\{[^}\\n]{1,300}}");
  }
}
