package dev.hiveprep.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hiveprep.diagnostic.RuleId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleHomesTest {
  private static final Path SOURCES = Path.of("src/main/java/dev/hiveprep");

  /** Comparing a finding's rule with an id makes no finding. */
  private static final Pattern USE = Pattern.compile("(?<![=!]= |only\\()RuleId\\.([A-Z_]+)\\b");

  @Test
  void eachIdIsEmittedFromOnePackageAndThoseBelowIt() throws IOException {
    Map<RuleId, TreeSet<Path>> folders = new TreeMap<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        USE.matcher(Files.readString(file))
            .results()
            .forEach(
                use ->
                    folders
                        .computeIfAbsent(RuleId.valueOf(use.group(1)), rule -> new TreeSet<>())
                        .add(file.getParent()));
      }
    }
    assertEquals(Set.of(RuleId.values()), folders.keySet());

    folders
        .values()
        .removeIf(homes -> homes.stream().allMatch(folder -> folder.startsWith(homes.first())));
    assertEquals(Map.of(), folders);
  }
}
