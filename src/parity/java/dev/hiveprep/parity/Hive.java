package dev.hiveprep.parity;

import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs RecordingCli in a URLClassLoader, to which Hive 3.1 casts the loader of its classes. */
final class Hive {
  private static final ClassLoader LOADER =
      new URLClassLoader(
          Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
              .map(Hive::url)
              .toArray(URL[]::new),
          ClassLoader.getPlatformClassLoader());

  /** What Hive did with a script. */
  record Run(List<String> statements, boolean failed) {}

  private Hive() {}

  static Run run(List<String> flags, Path script) throws ReflectiveOperationException {
    ClassLoader own = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(LOADER);
    try {
      List<String> statements = new ArrayList<>();
      Object status =
          LOADER
              .loadClass("org.apache.hadoop.hive.cli.RecordingCli")
              .getMethod("run", List.class, Path.class, List.class)
              .invoke(null, flags, script, statements);
      return new Run(statements, !status.equals(0));
    } finally {
      Thread.currentThread().setContextClassLoader(own);
    }
  }

  private static URL url(String entry) {
    try {
      return Path.of(entry).toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
