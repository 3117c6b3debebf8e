package dev.hiveprep.launcher.shell;

import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.Text;
import java.util.List;

/** Whether a command succeeds. */
enum Truth {
  TRUE,
  FALSE,
  UNKNOWN;

  static Truth of(boolean value) {
    return value ? TRUE : FALSE;
  }

  Truth not() {
    return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
  }

  /** The result of {@code test}, for its simplest forms. */
  static Truth ofTest(List<Text> operands, boolean patterns) {
    int first = !operands.isEmpty() && operands.get(0).string().equals("!") ? 1 : 0;
    Truth result = ofPlainTest(Words.from(operands, first), patterns);
    return first == 0 ? result : result.not();
  }

  private static Truth ofPlainTest(List<Text> operands, boolean patterns) {
    for (Text operand : operands) {
      if (!operand.isKnown()) {
        return UNKNOWN;
      }
    }
    if (operands.size() == 2 && List.of("-z", "-n").contains(operands.get(0).string())) {
      return of(operands.get(0).string().equals("-z") == (operands.get(1).length() == 0));
    } else if (operands.size() != 3) {
      return UNKNOWN;
    }
    Text left = operands.get(0);
    Text right = operands.get(2);
    Truth equal = patterns ? Glob.matches(right, left) : of(left.string().equals(right.string()));
    return switch (operands.get(1).string()) {
      case "=", "==", "-eq" -> equal;
      case "!=", "-ne" -> equal.not();
      default -> UNKNOWN;
    };
  }
}
