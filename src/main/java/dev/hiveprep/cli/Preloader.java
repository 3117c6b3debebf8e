package dev.hiveprep.cli;

import dev.hiveprep.job.run.WarmUp;
import dev.hiveprep.semantic.type.BuiltInFunctions;
import dev.hiveprep.syntax.diagnose.SyntaxChecker;

/** Warms up a second core, while the first reads the input. */
final class Preloader implements Runnable {
  @Override
  public void run() {
    WarmUp.run();
  }
}
