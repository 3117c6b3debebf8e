package dev.hiveprep.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds files by the start and the end of their names, without a look at all the others. */
final class NamePatterns {
  /** The files whose names fit one pattern. */
  record Matches(Map<Path, List<Path>> byFolder, EndingIndex folders) {}

  private final NavigableMap<String, List<Path>> byName = new TreeMap<>();
  private final NavigableMap<String, List<Path>> byReversedName = new TreeMap<>();
  private final Map<List<String>, Matches> matches = new HashMap<>();

  NamePatterns(List<Path> files) {
    for (Path file : files) {
      byName.computeIfAbsent(Project.fileName(file), name -> new ArrayList<>(1)).add(file);
    }
    byName.forEach((name, namesakes) -> byReversedName.put(reversed(name), namesakes));
  }

  /** The files whose names start and end so, with something between. */
  synchronized Matches matching(String start, String end) {
    return matches.computeIfAbsent(List.of(start, end), pattern -> search(start, end));
  }

  private Matches search(String start, String end) {
    // The ending of a name, such as .hql, narrows nothing down.
    boolean byStart = start.length() > end.lastIndexOf('.');
    String key = byStart ? start : reversed(end);
    Map<Path, List<Path>> byFolder = new HashMap<>();
    for (List<Path> namesakes :
        (byStart ? byName : byReversedName).subMap(key, key + Character.MAX_VALUE).values()) {
      String name = Project.fileName(namesakes.get(0));
      if (name.startsWith(start)
          && name.endsWith(end)
          && name.length() > start.length() + end.length()) {
        for (Path file : namesakes) {
          byFolder.computeIfAbsent(file.resolveSibling(""), folder -> new ArrayList<>()).add(file);
        }
      }
    }
    return new Matches(byFolder, new EndingIndex(byFolder.keySet()));
  }

  private static String reversed(String name) {
    return new StringBuilder(name).reverse().toString();
  }
}
