package dev.hiveprep.syntax;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs recursion over a deeply nested statement on a thread that has the stack for it. */
public final class DeepStack {
  /** Keeps the recursion well inside any thread's stack. */
  public static final int USUAL_LEVELS = 600;

  /** A pair of parentheses opens eight rules at most, and Hive's own stack ends far sooner. */
  public static final int MOST_LEVELS = 46_000;

  private static final long BYTES = 256L << 20;

  private DeepStack() {}

  public static <T extends @Nullable Object> T call(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(
              work, task -> new Thread(null, task, "hiveprep-deep", BYTES).start())
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
