package dev.hiveprep.remote;

/** An object that could not be read. The message is the cause alone, without the URI. */
public final class S3Exception extends Exception {
  private static final long serialVersionUID = 1;

  private final boolean missing;

  S3Exception(String cause, boolean missing) {
    super(cause, null, false, false);
    this.missing = missing;
  }

  /** True if S3 says that the object is not there; false if nobody could find out. */
  public boolean isMissing() {
    return missing;
  }
}
