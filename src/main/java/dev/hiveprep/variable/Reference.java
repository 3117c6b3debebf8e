package dev.hiveprep.variable;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A range of text that Hive takes for a reference: no space, dollar or brace between braces. */
public record Reference(int start, int end, String name) {

  /** The first reference at or after an offset. */
  public static @Nullable Reference find(String text, int from) {
    for (int start = text.indexOf("${", from); start >= 0; start = text.indexOf("${", start + 2)) {
      int end = start + 2;
      while (end < text.length() && "}$ ".indexOf(text.charAt(end)) < 0) {
        end++;
      }
      if (end > start + 2 && text.startsWith("}", end)) {
        return new Reference(start, end + 1, text.substring(start + 2, end));
      }
    }
    return null;
  }

  public static List<Reference> in(String text) {
    List<Reference> all = new ArrayList<>();
    for (Reference next = find(text, 0); next != null; next = next.next(text)) {
      all.add(next);
    }
    return all;
  }

  public @Nullable Reference next(String text) {
    return find(text, end);
  }

  public Variable variable() {
    return Variable.readBy(name);
  }

  public static boolean isNameCharacter(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '-';
  }

  /** False where the braces hold something that nobody would call a variable. */
  public boolean hasOrdinaryName() {
    String bare = variable().name();
    for (int i = 0; i < bare.length(); i++) {
      if (!isNameCharacter(bare.charAt(i))) {
        return false;
      }
    }
    return !bare.isEmpty();
  }
}
