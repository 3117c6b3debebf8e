package dev.hiveprep.syntax;

import static dev.hiveprep.syntax.Checks.parse;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.Snapshots;
import dev.hiveprep.syntax.tree.Expression;
import dev.hiveprep.syntax.tree.Node;
import dev.hiveprep.syntax.tree.Nodes;
import dev.hiveprep.syntax.tree.Statement;
import dev.hiveprep.syntax.tree.StringLiteral;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TreeTest {
  private static final Path TREES = Path.of("src/test/resources/syntax/trees.txt");
  private static final String ANSWER = "=> ";

  /** REPL LOAD, and an INSERT inside parentheses. */
  private static final Pattern SHAPELESS =
      Pattern.compile("^repl load|\\((from t |with y as .*)?insert ");

  @Test
  void treesAreAsRecorded() throws IOException {
    StringBuilder actual = new StringBuilder();
    HiveVersion version = null;
    for (String line : Files.readAllLines(TREES)) {
      if (line.startsWith(ANSWER)) {
        continue;
      }
      actual.append(line).append('\n');
      if (line.startsWith("[")) {
        version = HiveVersion.of(line.substring(1, line.length() - 1));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        ParsedStatement parse = parse(line, Dialect.of(version));
        assertTrue(parse.valid(), line);
        actual
            .append(ANSWER)
            .append(parse.tree() == null ? "no tree" : Trees.show(parse.tree()))
            .append('\n');
      }
    }
    Snapshots.assertHolds(TREES, actual.toString());
  }

  @ParameterizedTest
  @EnumSource(names = {"V2_3", "V3_1", "V4_0", "V4_2"})
  void validStatementsHaveTreesWhoseNodesLieInTheirParents(HiveVersion version) {
    for (Verdict verdict : Verdict.all()) {
      if (verdict.isAcceptedBy(version) && !SHAPELESS.matcher(verdict.sql()).find()) {
        Statement tree = parse(verdict.sql(), Dialect.of(version)).tree();
        assertNotNull(tree, verdict.sql());
        assertNull(Trees.misplaced(tree), verdict.sql());
      }
    }
  }

  @Test
  void anUnknownValueInThePlaceOfAnyWordsLeavesASoundTreeOrNone() {
    Random random = new Random(4);
    List<String> valid = Verdict.valid();
    for (int i = 0; i < 3_000; i++) {
      String sql = valid.get(i % valid.size());
      Tokens tokens = Tokens.of(sql);
      int first = random.nextInt(tokens.size());
      int end =
          random.nextBoolean()
              ? tokens.start(first)
              : tokens.end(Math.min(first + random.nextInt(3), tokens.size() - 1));
      String holed = sql.substring(0, tokens.start(first)) + " § " + sql.substring(end);
      Statement tree = parse(holed, Dialect.of(null)).tree();
      assertNull(tree == null ? null : Trees.misplaced(tree), holed);
    }
  }

  @Test
  void offsetsLeaveOutCommentsAndKeepParentheses() {
    String sql = "-- a\nSELECT (a + 1) /* b */ * 2 c, 'x' \"y\" FROM d . t -- e";

    assertEquals(
        List.of("(a + 1) /* b */ * 2", "a + 1", "a", "1", "2", "'x' \"y\""), expressionsIn(sql));
  }

  @Test
  void aWalkGivesParentsFirstAndChildrenInOrderHoweverMany() {
    List<String> names = IntStream.range(0, 50).mapToObj(i -> "c" + i).toList();
    List<String> expected = new ArrayList<>(List.of("f(" + String.join(",", names) + ")"));
    expected.addAll(names);
    expected.add("z");
    String sql = "SELECT " + expected.get(0) + ", z";
    assertEquals(expected, expressionsIn(sql));
  }

  @Test
  void aStringHasTheValueThatHiveReads() {
    List<String> values =
        Nodes.all(treeOf("SELECT 'a''b' \"c\", '\\d\\t\\001\\u0041\\%\\''"), StringLiteral.class)
            .stream()
            .map(StringLiteral::value)
            .toList();
    assertEquals(List.of("abc", "d\t\1A\\%'"), values);
  }

  @Test
  void longChainsAreFlat() {
    for (String link : List.of(" + a", " OR a AND b", " UNION ALL SELECT a")) {
      ParsedStatement parse = parse("SELECT a" + link.repeat(5_000), Dialect.of(null));
      assertFalse(parse.deeplyNested());
      assertTrue(depthOf(Objects.requireNonNull(parse.tree())) < 10);
    }
  }

  @Test
  void deepNestingComesWithTheStackToWalkIt() {
    int levels = 5_000;
    for (String sql :
        List.of(
            "WITH a AS (".repeat(levels) + "SELECT 1" + ") SELECT 1".repeat(levels),
            "SELECT * FROM (".repeat(levels) + "SELECT 1" + ") a".repeat(levels),
            "SELECT " + "NOT ".repeat(levels) + "a",
            "SELECT a" + ".b".repeat(levels))) {
      ParsedStatement parse = parse(sql, Dialect.of(null));
      assertTrue(parse.deeplyNested());
      assertTrue(
          parse.withEnoughStack(() -> depthOf(Objects.requireNonNull(parse.tree()))) > levels);
    }
  }

  @Test
  void aStatementPastTheLimitIsValidAndHasNoTree() {
    ParsedStatement parse = parse("SELECT 1" + ",1".repeat(500_000), Dialect.of(null));
    assertTrue(parse.valid());
    assertNull(parse.tree());
  }

  private static List<String> expressionsIn(String sql) {
    return Nodes.all(treeOf(sql), Expression.class).stream()
        .map(node -> sql.substring(node.start(), node.end()))
        .toList();
  }

  private static Statement treeOf(String sql) {
    return Objects.requireNonNull(parse(sql, Dialect.of(null)).tree());
  }

  private static int depthOf(Node node) {
    int deepest = 0;
    for (Node child : node.children()) {
      deepest = Math.max(deepest, depthOf(child));
    }
    return deepest + 1;
  }
}
