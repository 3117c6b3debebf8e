package dev.hiveprep.launcher.jinja;

import dev.hiveprep.launcher.jinja.Part.Block;
import dev.hiveprep.launcher.jinja.Part.Branch;
import dev.hiveprep.source.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pairs the tags of a template into blocks. */
final class PartParser {
  static final int MAX_DEPTH = 100;

  private final Text text;
  private final List<TemplateFault> faults;
  private final Deque<List<Branch>> open = new ArrayDeque<>();
  private final List<Part> top = new ArrayList<>();

  PartParser(Text text, List<TemplateFault> faults) {
    this.text = text;
    this.faults = faults;
  }

  /** Null if the tags do not pair up, which is then among the faults. */
  @Nullable List<Part> parse(List<Tag> tags) {
    Set<String> words = new HashSet<>(Set.of("endif", "endfor"));
    tags.forEach(tag -> words.add(tag.kind() == Tag.Kind.STATEMENT ? tag.word() : ""));
    Tag last = null;
    for (Tag tag : tags) {
      literal(last, tag);
      last = tag;
      boolean assigns = tag.word().equals("set") && tag.body().contains("=");
      if (tag.kind() != Tag.Kind.STATEMENT) {
        parts().add(new Part.Single(tag));
      } else if (!statement(tag, !assigns && words.contains("end" + tag.word()))) {
        return null;
      }
    }
    literal(last, null);
    if (open.isEmpty()) {
      return top;
    }
    Tag opening = open.getFirst().get(0).tag();
    refuse(opening, "this {% " + opening.word() + " %} has no {% end" + opening.word() + " %}");
    return null;
  }

  private boolean statement(Tag tag, boolean opens) {
    String word = tag.word();
    String inside = open.isEmpty() ? "" : open.getFirst().get(0).tag().word();
    if (opens && open.size() == MAX_DEPTH) {
      faults.add(
          TemplateFault.pastLimit(
              tag.site(text),
              "this template is not checked: its blocks are nested deeper than the limit of "
                  + MAX_DEPTH));
      return false;
    } else if (opens) {
      open.push(new ArrayList<>(List.of(new Branch(tag, new ArrayList<>()))));
    } else if ((word.equals("elif") && inside.equals("if"))
        || (word.equals("else") && (inside.equals("if") || inside.equals("for")))) {
      open.getFirst().add(new Branch(tag, new ArrayList<>()));
    } else if (!open.isEmpty() && word.equals("end" + inside)) {
      Block block = new Block(open.pop(), tag.end());
      parts().add(block);
    } else if (word.startsWith("end") || word.equals("else") || word.equals("elif")) {
      refuse(
          tag,
          open.isEmpty()
              ? "this {% " + word + " %} belongs to no open block"
              : "expected {% end" + inside + " %} before this");
      return false;
    } else {
      parts().add(new Part.Single(tag));
    }
    return true;
  }

  private void literal(@Nullable Tag before, @Nullable Tag after) {
    int start = before == null ? 0 : before.end();
    int end = after == null ? text.length() : after.start();
    while (before != null
        && before.trimsAfter()
        && start < end
        && text.string().charAt(start) <= ' ') {
      start++;
    }
    while (after != null
        && after.trimsBefore()
        && start < end
        && text.string().charAt(end - 1) <= ' ') {
      end--;
    }
    if (start < end) {
      parts().add(new Part.Literal(start, end));
    }
  }

  private List<Part> parts() {
    return open.isEmpty() ? top : open.getFirst().get(open.getFirst().size() - 1).parts();
  }

  private void refuse(Tag tag, String message) {
    faults.add(
        TemplateFault.malformed(tag.site(text), message, "Jinja refuses the template", null));
  }
}
