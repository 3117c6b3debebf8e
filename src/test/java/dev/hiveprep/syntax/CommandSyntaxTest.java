package dev.hiveprep.syntax;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandSyntaxTest {
  @ParameterizedTest
  @ValueSource(strings = {"source a.hql", "SOURCE\ta.hql", "Source\na.hql", "source\r\na.hql"})
  void theQuickLookSeesEverySource(String command) {
    assertTrue(CommandSyntax.isSource(command));
    assertTrue(CommandSyntax.mayIncludeFiles("SELECT 1;\n" + command + ";"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"SELECT source_id FROM t", "SELECT * FROM sources", ""})
  void theQuickLookPassesOverLongerNames(String script) {
    assertFalse(CommandSyntax.mayIncludeFiles(script));
  }
}
