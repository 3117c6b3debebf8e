package dev.hiveprep.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs whole processes with a heap of 512 MB for hiveprep, and times them. */
final class Runner {
  private static final int LIMIT_SECONDS = 300;
  private static final double LONG_SECONDS = 10;

  private final Path work;
  private final int runs;
  private boolean anyFailed;

  Runner(Path work, int runs) {
    this.work = work;
    this.runs = runs;
  }

  /**
   * The median seconds after one run that is not counted; a long job is run just once. NaN, with
   * the cause on standard error, if the command ends otherwise than expected.
   */
  double time(Path folder, List<String> command, int status, Runnable beforeEach)
      throws IOException, InterruptedException {
    double[] seconds = new double[runs + 1];
    for (int i = 0; i <= runs; i++) {
      beforeEach.run();
      long start = System.nanoTime();
      if (!run(folder, command, status)) {
        return Double.NaN;
      }
      seconds[i] = (System.nanoTime() - start) / 1e9;
      if (i == 0 && seconds[0] > LONG_SECONDS) {
        return seconds[0];
      }
    }
    Arrays.sort(seconds, 1, runs + 1);
    return seconds[1 + runs / 2];
  }

  boolean run(Path folder, List<String> command, int status)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .environment()
        .merge("HIVEPREP_JAVA_OPTS", "-Xmx512m", (given, ours) -> ours + " " + given);
    builder.environment().put("MAVEN_OPTS", "-Xmx512m");
    builder.environment().put("PRE_COMMIT_HOME", work.resolve("pre-commit").toString());
    Process process = builder.redirectErrorStream(true).redirectOutput(log().toFile()).start();
    boolean ended = process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS);
    if (ended && process.exitValue() == status) {
      return true;
    }
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().waitFor();
    anyFailed = true;
    String output = output();
    System.err.println(
        command.subList(0, Math.min(command.size(), 8))
            + " in "
            + folder.getFileName()
            + (ended ? " exited with " + process.exitValue() : " ran out of time")
            + ":\n"
            + output.substring(Math.max(output.length() - 600, 0)));
    return false;
  }

  /** What the last process printed. */
  String output() throws IOException {
    return Files.readString(log());
  }

  boolean anyFailed() {
    return anyFailed;
  }

  private Path log() {
    return work.resolve("log");
  }
}
