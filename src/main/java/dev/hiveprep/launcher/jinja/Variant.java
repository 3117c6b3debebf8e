package dev.hiveprep.launcher.jinja;

import dev.hiveprep.launcher.jinja.Part.Block;
import dev.hiveprep.launcher.jinja.Part.Branch;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes out a template for some outcomes of its conditions. Any other {@code if} is one unknown
 * value, since branches under different conditions need not fit together.
 */
final class Variant {
  private static final int LONGEST_LABEL = 200;
  private static final Set<String> PRINT_NOTHING = Set.of("set", "macro", "import", "from", "do");
  private static final Set<String> PRINT_THEIR_BODY = Set.of("raw", "block", "with", "autoescape");

  private final Text template;
  private final Map<String, Boolean> outcomes;
  private final Text.Builder written = new Text.Builder();
  private int repetitions = 1;

  private Variant(Text template, Map<String, Boolean> outcomes) {
    this.template = template;
    this.outcomes = new HashMap<>(outcomes);
  }

  static Text of(Text template, List<Part> parts, Map<String, Boolean> outcomes) {
    Variant variant = new Variant(template, outcomes);
    variant.written.append(template, 0, 0);
    variant.write(parts);
    return variant.written.build();
  }

  /** What an expression becomes where no variable is known. */
  static Text valueOf(Tag tag, Text template) {
    String body = tag.body();
    Span place = tag.site(template);
    if (body.matches("'[^'\\\\]*'|\"[^\"\\\\]*\"")) {
      return Text.at(body.substring(1, body.length() - 1), place);
    }
    String label = template.slice(tag.start(), tag.end()).toString();
    return Text.unknown(
        label.length() > LONGEST_LABEL ? "{{ ... }}" : label, AirflowContext.sampleOf(body), place);
  }

  static Text unknownBlock(Span place) {
    return Text.unknown("{% ... %}", place);
  }

  private void write(List<Part> parts) {
    for (Part part : parts) {
      if (part instanceof Part.Literal literal) {
        written.append(template, literal.start(), literal.end());
      } else if (part instanceof Block block) {
        write(block);
      } else if (part instanceof Part.Single single && single.tag().kind() == Tag.Kind.EXPRESSION) {
        written.append(valueOf(single.tag(), template));
      } else if (part instanceof Part.Single single
          && single.tag().kind() == Tag.Kind.STATEMENT
          && !PRINT_NOTHING.contains(single.tag().word())) {
        written.append(unknownBlock(single.tag().site(template)));
      }
    }
  }

  private void write(Block block) {
    String word = block.opening().word();
    if (word.equals("if")) {
      choose(block);
    } else if (word.equals("for")) {
      repeat(block);
    } else if (PRINT_THEIR_BODY.contains(word)) {
      write(block.branches().get(0).parts());
    } else if (!PRINT_NOTHING.contains(word)) {
      hide(block);
    }
  }

  private void choose(Block block) {
    for (Branch branch : block.branches()) {
      Boolean outcome = branch.isElse() ? Boolean.TRUE : outcomes.get(branch.condition());
      if (outcome == null) {
        hide(block);
        return;
      } else if (outcome != branch.isNegated()) {
        write(branch.parts());
        return;
      }
    }
  }

  /** The last round after unknown ones, and the first too if the body tells them apart. */
  private void repeat(Block loop) {
    List<Part> body = loop.branches().get(0).parts();
    Map<String, Boolean> outer = Map.copyOf(outcomes);
    boolean twice =
        repetitions < 4
            && template.string().substring(loop.opening().end(), loop.end()).contains("loop.");
    repetitions *= twice ? 2 : 1;
    if (twice) {
      outcomes.putAll(Map.of("loop.first", true, "loop.last", false));
      write(body);
    }
    if (!endsStatement(body)) {
      written
          .append(unknownBlock(loop.opening().site(template)))
          .append(
              Text.at(
                  startsWithSpace(body) ? " " : "",
                  template.site(loop.opening().end(), loop.opening().end())));
    }
    outcomes.putAll(Map.of("loop.first", false, "loop.last", true));
    write(body);
    repetitions /= twice ? 2 : 1;
    outcomes.clear();
    outcomes.putAll(outer);
  }

  private boolean startsWithSpace(List<Part> parts) {
    return !parts.isEmpty()
        && parts.get(0) instanceof Part.Literal literal
        && template.string().charAt(literal.start()) <= ' ';
  }

  private void hide(Block block) {
    written.append(unknownBlock(template.site(block.opening().start(), block.end())));
    if (endsStatement(List.of(block))) {
      written.append(Text.at(";", template.site(block.end(), block.end())));
    }
  }

  /** True if the last thing written is a semicolon, in whichever branch writes anything. */
  private boolean endsStatement(List<Part> parts) {
    for (int i = parts.size() - 1; i >= 0; i--) {
      if (parts.get(i) instanceof Block block) {
        return block.branches().stream().allMatch(branch -> endsStatement(branch.parts()));
      } else if (!(parts.get(i) instanceof Part.Literal literal)) {
        return false;
      } else {
        String last = template.string().substring(literal.start(), literal.end()).stripTrailing();
        if (!last.isEmpty()) {
          return last.endsWith(";");
        }
      }
    }
    return false;
  }
}
