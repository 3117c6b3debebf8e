package dev.hiveprep;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackageOrderTest {
  private static final Path SOURCES = Path.of("src/main/java/dev/hiveprep");
  private static final Pattern MENTION = Pattern.compile("\\bdev\\.hiveprep\\.(\\w+)");
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `(\\w+)` \\|");

  /** The order is that of the table in the architecture page, so the page stays true as well. */
  @Test
  void aPackageUsesOnlyThoseAboveIt() throws IOException {
    List<String> order =
        ROW.matcher(Files.readString(Path.of("docs/architecture.md")))
            .results()
            .map(row -> row.group(1))
            .toList();
    List<String> faults = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file :
          files
              .filter(path -> Files.isRegularFile(path) && !path.endsWith("package-info.java"))
              .toList()) {
        int own =
            order.indexOf(SOURCES.relativize(file).getName(0).toString().replace(".java", ""));
        for (Matcher mention = MENTION.matcher(Files.readString(file)); mention.find(); ) {
          if (own < 0 || order.indexOf(mention.group(1)) > own) {
            faults.add(SOURCES.relativize(file) + " uses " + mention.group());
          }
        }
      }
    }
    assertEquals(List.of(), faults);
  }
}
