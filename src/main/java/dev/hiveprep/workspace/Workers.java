package dev.hiveprep.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does independent pieces of work on all cores, with stacks deep enough for any valid statement.
 */
public final class Workers {
  private static final long STACK_BYTES = 64L << 20;

  private Workers() {}

  /** The results in the order of the items. */
  public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
    // Joining the threads makes their results visible.
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    AtomicReference<@Nullable Throwable> trouble = new AtomicReference<>();
    AtomicInteger next = new AtomicInteger();
    Runnable worker =
        () -> {
          for (int i = next.getAndIncrement();
              i < items.size() && trouble.get() == null;
              i = next.getAndIncrement()) {
            results.set(i, work.apply(items.get(i)));
          }
        };
    List<Thread> threads = new ArrayList<>();
    for (int i = Math.min(items.size(), Runtime.getRuntime().availableProcessors()); i > 0; i--) {
      Thread thread = new Thread(null, worker, "hiveprep", STACK_BYTES);
      thread.setUncaughtExceptionHandler((failed, cause) -> trouble.compareAndSet(null, cause));
      thread.start();
      threads.add(thread);
    }
    await(threads, trouble);
    return results;
  }

  public static <T> List<T> filter(List<T> items, Predicate<T> test) {
    Iterator<Boolean> passed = map(items, test::test).iterator();
    List<T> kept = new ArrayList<>(items);
    kept.removeIf(item -> !passed.next());
    return kept;
  }

  public static <R> R run(Supplier<R> work) {
    return map(List.of(work), Supplier::get).get(0);
  }

  private static void await(List<Thread> threads, AtomicReference<@Nullable Throwable> trouble) {
    boolean interrupted = Thread.interrupted();
    // Even a cancelled job waits for the pieces in hand, so that none ends after the next edit.
    for (int i = 0; i < threads.size(); ) {
      try {
        if (interrupted) {
          trouble.compareAndSet(null, new CancellationException());
        }
        threads.get(i).join();
        i++;
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted before the job was done");
    }
    if (trouble.get() instanceof Error error) {
      throw error;
    }
    if (trouble.get() instanceof RuntimeException exception) {
      throw exception;
    }
  }
}
