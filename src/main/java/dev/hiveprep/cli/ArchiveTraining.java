package dev.hiveprep.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Runs each kind of job once in the empty folder that it is given, so that bin/hiveprep can learn
 * which classes belong in its class-data archive.
 */
public final class ArchiveTraining {
  private static final List<String> FILES =
      List.of(
          "daily.q",
          "faulty.q",
          "lib.q",
          "run.sh",
          "dag.py",
          "tables.sql",
          "steps.json",
          "stack.yaml",
          "workflow.xml",
          "job.properties",
          ".gitignore",
          ".hiveprep.yaml");
  private static final String VALUES =
      "-d DAY=2024-03-05 -d OUT=s3://b/out --hiveconf hive.exec.parallel=true";
  private static final List<String> JOBS =
      List.of(
          "check --format json .",
          "check --verbose --hive-version 3.1 --client hive .",
          "check --discover --quiet faulty.q run.sh",
          "check --staged --quiet",
          "check --write-baseline baseline.json",
          "check --baseline baseline.json --format concise",
          "render " + VALUES + " daily.q",
          "dry-run -- hive " + VALUES + " -f daily.q",
          "dry-run --format json -- beeline -u jdbc:hive2://h -p x --hivevar DAY=1 -f faulty.q",
          "dry-run --offline --map s3://b=. -- aws emr add-steps --cluster-id j-1 --steps"
              + " Type=HIVE,Args=[-f,s3://b/daily.q]",
          "dry-run -- ./run.sh s3://b/out",
          "vars",
          "graph",
          "fix --unsafe");

  private ArchiveTraining() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);

    loadOwnClasses();
    train(folder, OutputStream.nullOutputStream());
    Path clean = Files.writeString(folder.resolve("clean.q"), "SELECT 1;\n");
    Main.main(new String[] {"check", "--quiet", clean.toString()});
  }

  /**
   * No training meets every class, and one that is not in the archive costs the opening of the jar.
   */
  private static void loadOwnClasses() throws IOException {
    try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName().replace('/', '.');
        if (name.matches("dev\\.hiveprep\\.(?!maven|lsp).*\\.class")) {
          Class.forName(
              name.substring(0, name.lastIndexOf('.')), false, ClassLoader.getSystemClassLoader());
        }
      }
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  static void train(Path folder, OutputStream err) throws IOException {
    for (String name : FILES) {
      // The ending keeps tools that walk this project from taking the files for its own.
      String resource = "training/" + (name.startsWith(".") ? name.substring(1) : name) + ".txt";
      try (InputStream content = ArchiveTraining.class.getResourceAsStream(resource)) {
        Files.copy(content, folder.resolve(name));
      }
    }
    Console console =
        new Console(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            err,
            true,
            true,
            Map.of(),
            folder);
    for (String job : JOBS) {
      Main.run(List.of(job.split(" ")), console);
    }
  }
}
