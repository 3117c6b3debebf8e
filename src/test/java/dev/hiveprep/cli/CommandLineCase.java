package dev.hiveprep.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test that runs the command line in a folder of its own. */
abstract class CommandLineCase {
  static final String GOOD = "-- hiveprep: params DAY\nSELECT * FROM t WHERE dt = '${DAY}';\n";
  static final String FAULTY =
      "-- hiveprep: params DAY\nSELECT '${DAY}' FROM t WHERE dt = '{DAY}';\n";
  static final String UNDECLARED = "SELECT * FROM t WHERE dt = '${DAY}';\n";

  @TempDir Path root;
  Project project;

  @BeforeEach
  void openProject() {
    project = new Project(root);
  }

  static void assertHas(String text, String part) {
    assertTrue(text.contains(part), () -> "no '" + part + "' in:\n" + text);
  }

  static void assertLacks(String text, String part) {
    assertFalse(text.contains(part), () -> "'" + part + "' in:\n" + text);
  }
}
