package dev.hiveprep.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hiveprep.rule.variable.TemplateFindings;
import dev.hiveprep.source.CommandWords;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.SourceReader;
import dev.hiveprep.source.Text;
import dev.hiveprep.workspace.LauncherFormats;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LauncherPropertiesTest {
  private final Launchers launchers =
      new Launchers(
          LauncherFormats.ALL,
          new SourceReader(Path.of(""), StandardCharsets.UTF_8),
          (path, start) -> null,
          Map.of());

  @Provide
  Arbitrary<String> values() {
    return Arbitraries.strings().withChars("ab ,=[]{}$`'\"\\\n#;é").ofMaxLength(12);
  }

  @Property(seed = "1", tries = 300)
  void aQuotedShellWordArrivesWholeAndInPlace(@ForAll("values") String value) {
    String script = "v=\"" + value.replaceAll("[$`\"\\\\]", "\\\\$0") + "\"; hive -e \"$v\"";
    LauncherResult reading = launchers.read(SourceFile.inMemory("a.sh", script));
    assertArrives(value, reading);
  }

  @Property(seed = "1", tries = 300)
  void aQuotedShorthandValueArrivesWholeAndInPlace(@ForAll("values") String value) {
    String quoted = "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'";
    List<String> words =
        List.of(
            "aws",
            "emr",
            "add-steps",
            "--cluster-id=j",
            "--steps",
            "Type=Hive,Args=[-e," + quoted + "]");
    assertArrives(value, launchers.readCommand(CommandWords.of(words), Map.of()));
  }

  private static void assertArrives(String value, LauncherResult reading) {
    assertTrue(
        TemplateFindings.addedTo(reading).stream()
            .allMatch(found -> found.span().text().equals("}}")));
    Text argument = reading.launches().get(0).args().get(1);
    assertEquals(value, argument.string());
    for (int i = 0; i < value.length(); i++) {
      assertEquals(value.substring(i, i + 1), argument.site(i, i + 1).text());
    }
  }
}
