package dev.hiveprep.source;

/** What the end of a file's name says about its language. */
public final class FileEndings {
  public static final String HIVERC = ".hiverc";

  private FileEndings() {}

  public static boolean isHive(String name) {
    return name.endsWith(".hql") || name.endsWith(".q") || name.endsWith(".hive");
  }

  /** Of any dialect. */
  public static boolean isSql(String name) {
    return name.endsWith(".sql") || name.endsWith(".ddl");
  }

  /** As in .sh, .bash, .ksh and .zsh. */
  public static boolean isShell(String name) {
    return name.endsWith("sh");
  }

  public static boolean isPython(String name) {
    return name.endsWith(".py");
  }
}
