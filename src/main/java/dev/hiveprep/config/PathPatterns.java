package dev.hiveprep.config;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.errors.InvalidPatternException;
import org.eclipse.jgit.ignore.IMatcher;

/** Patterns in the style of .gitignore, for relative paths with forward slashes. */
public final class PathPatterns {
  /** What the last pattern that fits a path says of it. */
  public enum Match {
    IGNORED,
    REINCLUDED,
    NONE
  }

  /** A path that fits has the ending, which is far quicker to see than to ask the matcher. */
  private record Pattern(IMatcher matcher, String ending, boolean negated) {}

  private final List<Pattern> patterns;

  private PathPatterns(List<Pattern> patterns) {
    this.patterns = patterns;
  }

  /** As in git, blank lines, comments and malformed patterns match nothing. */
  public static PathPatterns of(List<String> lines) {
    List<Pattern> patterns = new ArrayList<>();
    for (String line : lines) {
      boolean negated = line.startsWith("!");
      boolean escaped = line.startsWith("\\!") || line.startsWith("\\#");
      String glob = line.endsWith("\\ ") ? line : line.stripTrailing();
      boolean foldersOnly = glob.endsWith("/");
      int start = negated || escaped ? 1 : 0;
      int end = glob.length() - (foldersOnly ? 1 : 0);
      if (start < end && !line.startsWith("#")) {
        patterns.addAll(compile(glob.substring(start, end), foldersOnly, negated));
      }
    }
    return new PathPatterns(patterns);
  }

  // JGit's FastIgnoreRule does the same, but needs a logging library.
  private static List<Pattern> compile(String glob, boolean foldersOnly, boolean negated) {
    int plain = glob.length();
    while (plain > 0 && "*?[]\\/".indexOf(glob.charAt(plain - 1)) < 0) {
      plain--;
    }
    try {
      return List.of(
          new Pattern(
              IMatcher.createPathMatcher(glob, foldersOnly), glob.substring(plain), negated));
    } catch (InvalidPatternException e) {
      return List.of();
    }
  }

  static boolean isValid(String line) {
    return !of(List.of(line)).isEmpty();
  }

  public boolean isEmpty() {
    return patterns.isEmpty();
  }

  /** Judges the path itself, for a walk that has already judged the folders above it. */
  public Match match(String path, boolean isFolder) {
    // No pattern fits the root itself, and JGit fails on its empty name.
    for (int i = patterns.size() - 1; i >= 0 && !path.isEmpty(); i--) {
      Pattern pattern = patterns.get(i);
      if (path.endsWith(pattern.ending()) && pattern.matcher().matches(path, isFolder, true)) {
        return pattern.negated() ? Match.REINCLUDED : Match.IGNORED;
      }
    }
    return Match.NONE;
  }

  /** True if the patterns take in this path, or a folder above it. */
  public boolean covers(String path, boolean isFolder) {
    for (int slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1)) {
      if (match(path.substring(0, slash), true) == Match.IGNORED) {
        return true;
      }
    }
    return match(path, isFolder) == Match.IGNORED;
  }
}
