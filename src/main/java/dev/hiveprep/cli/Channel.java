package dev.hiveprep.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Standard output or error. A reader that has left, such as {@code head}, is no failure. */
final class Channel extends OutputStream {
  private final OutputStream stream;
  private final boolean colour;
  private final Writer text;
  private boolean readerLeft;

  Channel(OutputStream stream, boolean colour) {
    this.stream = stream;
    this.colour = colour;
    this.text = new BufferedWriter(new OutputStreamWriter(this, StandardCharsets.UTF_8));
  }

  Writer text() {
    return text;
  }

  boolean hasColour() {
    return colour;
  }

  void line(String line) throws IOException {
    text.write(line + "\n");
    text.flush();
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) throws IOException {
    try {
      if (!readerLeft) {
        stream.write(bytes, start, length);
        stream.flush();
      }
    } catch (IOException e) {
      readerLeft = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
      if (!readerLeft) {
        throw e;
      }
    }
  }
}
