package dev.hiveprep.syntax.parser;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Steers {@link QuickParser} through a valid statement that its first guesses don't fit. It changes
 * one guess at a time, the nearest to the failure first, and keeps each change that leads further.
 */
final class Detours {
  /** Of the guesses in rules that have ended, only the last few can be at fault. */
  private static final int RECENT = 8;

  private static final int MOST_VARIANTS = 64;

  /** The search may read this many terminals, and so many more for each one of the statement. */
  private static final int BUDGET = 200_000;

  private static final int BUDGET_PER_TERMINAL = 20;

  /** How many options to pass over, by the place of the guess. */
  private final Map<Long, Integer> passed;

  private final List<Guess> guesses = new ArrayList<>();

  /** The guesses whose rules have not ended, the latest first. */
  private final ArrayDeque<Guess> open = new ArrayDeque<>();

  private record Guess(int index, long place, int options, int level) {}

  private Detours(Map<Long, Integer> passed) {
    this.passed = passed;
  }

  /** Null if none were found in time. */
  static @Nullable Detours find(Terminals terminals, Grammar grammar, int mostLevels) {
    long budget = BUDGET + (long) BUDGET_PER_TERMINAL * terminals.size();
    Detours best = new Detours(Map.of());
    int reach = new QuickParser(terminals, grammar, mostLevels, best, null).run();
    ArrayDeque<Detours> waiting = best.variants();
    while (reach != QuickParser.ACCEPTED && !waiting.isEmpty() && budget > 0) {
      Detours trial = waiting.pop();
      int further = new QuickParser(terminals, grammar, mostLevels, trial, null).run();
      budget -= further + trial.passed.size() + 1;
      if (further == QuickParser.ACCEPTED || further > reach) {
        best = trial;
        reach = further;
        waiting = best.variants();
      }
      trial.guesses.clear();
      trial.open.clear();
    }
    return reach == QuickParser.ACCEPTED ? best : null;
  }

  /** Which option to take at a choice, counted from the parser's own first guess. */
  int choose(int position, int choice, int options, int level) {
    long place = (long) position << 16 | choice;
    Guess guess = new Guess(guesses.size(), place, options, level);
    guesses.add(guess);
    open.push(guess);
    return passed.getOrDefault(place, 0) % options;
  }

  /** The rule at this level has ended. */
  void leave(int level) {
    while (!open.isEmpty() && open.getFirst().level() >= level) {
      open.pop();
    }
  }

  private ArrayDeque<Detours> variants() {
    ArrayDeque<Detours> variants = new ArrayDeque<>();
    int recent = Math.max(guesses.size() - RECENT, 0);
    for (int i = guesses.size() - 1; i >= recent; i--) {
      addVariants(guesses.get(i), variants);
    }
    for (Guess guess : open) {
      if (guess.index() < recent) {
        addVariants(guess, variants);
      }
    }
    return variants;
  }

  private void addVariants(Guess guess, ArrayDeque<Detours> variants) {
    for (int step = 1; step < guess.options() && variants.size() < MOST_VARIANTS; step++) {
      Map<Long, Integer> changed = new HashMap<>(passed);
      changed.merge(guess.place(), step, Integer::sum);
      variants.add(new Detours(changed));
    }
  }
}
