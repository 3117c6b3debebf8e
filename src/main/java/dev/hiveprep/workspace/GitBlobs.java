package dev.hiveprep.workspace;

import dev.hiveprep.source.SourceReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads any number of a revision's files through one git process. */
final class GitBlobs implements AutoCloseable {
  private final Git git;
  private final String revision;
  private @Nullable Process batch;

  GitBlobs(Git git, String revision) {
    this.git = git;
    this.revision = revision;
  }

  /** Null for what has none there, such as a submodule, and for more than a file may hold. */
  byte @Nullable [] content(Path file) {
    String name = revision + ":" + git.nameOf(file);
    if (name.contains("\n")) {
      return git.output("cat-file", "blob", name);
    }
    try {
      if (batch == null) {
        batch = git.start("cat-file", "--batch=%(objectsize) %(objecttype)");
      }
      batch.getOutputStream().write((name + "\n").getBytes(StandardCharsets.UTF_8));
      batch.getOutputStream().flush();
      return answer(batch.getInputStream());
    } catch (IOException ended) {
      // As it does at a path outside its work tree. The next file starts another.
      close();
      return null;
    }
  }

  private byte @Nullable [] answer(InputStream in) throws IOException {
    String header = line(in);
    if (header.endsWith(" missing")) {
      return null;
    }
    long size = header.endsWith(" blob") ? Long.parseLong(header.split(" ", -1)[0]) : -1;
    if (size < 0 || size > SourceReader.MAX_FILE_BYTES) {
      close();
      return null;
    }
    byte[] content = in.readNBytes((int) size);
    line(in);
    return content;
  }

  private static String line(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int c = in.read(); c != '\n'; c = in.read()) {
      if (c < 0) {
        throw new EOFException();
      }
      line.append((char) c);
    }
    return line.toString();
  }

  @Override
  public void close() {
    if (batch != null) {
      batch.destroy();
      batch = null;
    }
  }
}
