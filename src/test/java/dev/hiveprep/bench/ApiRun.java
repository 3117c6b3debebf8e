package dev.hiveprep.bench;

import dev.hiveprep.HivePrep;
import dev.hiveprep.config.Options;
import java.util.List;

/** Prints the seconds that a check of the working folder takes in a JVM that has done some. */
final class ApiRun {
  private static final double WARM_UP_SECONDS = 3;

  private ApiRun() {}

  public static void main(String[] args) {
    double spent = 0;
    while (spent < WARM_UP_SECONDS) {
      spent += check();
    }
    System.out.println(check());
  }

  private static double check() {
    long start = System.nanoTime();
    if (!new HivePrep(Options.builder().build()).check(List.of()).passed()) {
      throw new IllegalStateException("the generated scripts did not pass");
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
