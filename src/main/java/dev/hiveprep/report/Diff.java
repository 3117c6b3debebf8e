package dev.hiveprep.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import dev.hiveprep.source.SourceFile;
import java.util.List;

/** A unified diff. {@code git apply} takes it unless it had to mask or escape something. */
public final class Diff {
  private static final int CONTEXT = 3;

  private Diff() {}

  public static String of(SourceFile before, String after, Style style) {
    Masker masker = new Masker(style.showSecrets());
    List<String> old = lines(masker.content(before));
    List<String> mended = lines(masker.content(SourceFile.inMemory(before.name(), after)));
    Patch<String> patch = DiffUtils.diff(old, mended);
    String name = Printable.of(before.name());
    List<String> lines =
        UnifiedDiffUtils.generateUnifiedDiff("a/" + name, "b/" + name, old, patch, CONTEXT);
    StringBuilder diff = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      diff.append(i < 2 || line.startsWith("@@") ? style.bold(line) + "\n" : shown(line, style));
    }
    return diff.toString();
  }

  /** The lines with their ends, so that a change in the last one's shows. */
  private static List<String> lines(String content) {
    return List.of(content.split("(?<=\n)"));
  }

  private static String shown(String line, Style style) {
    String end = line.endsWith("\r\n") ? "\r\n" : line.endsWith("\n") ? "\n" : "";
    String text = line.substring(1, line.length() - end.length());
    String mark = line.substring(0, 1);
    String byteOrderMark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    text = text.substring(byteOrderMark.length());
    String shown = mark + byteOrderMark + Printable.of(text);
    return (mark.equals(" ") ? shown : style.paint(mark.equals("+") ? "32" : "31", shown))
        + (end.isEmpty() ? "\n\\ No newline at end of file\n" : end);
  }
}
