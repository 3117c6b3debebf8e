package dev.hiveprep.semantic.type;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a function or an operator is given.
 *
 * @param literal the value, where the argument is a literal whose text is known
 */
public record Argument(Type type, @Nullable String literal) {
  public static Argument of(Type type) {
    return new Argument(type, null);
  }

  static List<Type> typesOf(List<Argument> arguments) {
    List<Type> types = new ArrayList<>();
    for (Argument argument : arguments) {
      types.add(argument.type());
    }
    return types;
  }
}
