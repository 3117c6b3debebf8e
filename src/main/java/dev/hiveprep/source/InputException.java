package dev.hiveprep.source;

import java.util.Objects;

/** Input that hiveprep can't work with. The message names the file, the place and the cause. */
public sealed class InputException extends RuntimeException permits UnreadableFileException {
  private static final long serialVersionUID = 1;

  public InputException(String message) {
    super(message, null, false, false);
  }

  public InputException(Span place, String cause) {
    this(place + ": " + cause);
  }

  @Override
  public String getMessage() {
    return Objects.requireNonNull(super.getMessage());
  }
}
