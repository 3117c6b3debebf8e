package dev.hiveprep.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortedRowsTest {
  private final SortedRows rows = new SortedRows("name\tvalue\nb\t1\nbb\t2\nbb\t\nd\t4\n");

  @Test
  void findsEveryRowOfANameWithItsEmptyCells() {
    assertEquals(Set.of("b", "bb", "d"), rows.names());
    assertEquals(List.of(List.of("b", "1")), rows.named("b"));
    assertEquals(List.of(List.of("bb", "2"), List.of("bb", "")), rows.named("bb"));
    assertEquals(List.of(List.of("d", "4")), rows.named("d"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a", "ba", "c", "e", "name"})
  void findsNothingBeforeBetweenOrAfterTheRows(String name) {
    assertEquals(List.of(), rows.named(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"semantic/type/hive-functions.tsv", "variable/hive-settings.tsv"})
  void theBundledTablesAreInOrder(String file) throws IOException {
    String table = Files.readString(Path.of("src/main/resources/dev/hiveprep", file));
    List<String> names =
        table.lines().skip(1).map(row -> row.substring(0, row.indexOf('\t'))).toList();
    assertEquals(names.stream().sorted().toList(), names);
    assertTrue(table.endsWith("\n"));
  }
}
