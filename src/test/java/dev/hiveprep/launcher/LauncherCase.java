package dev.hiveprep.launcher;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hiveprep.client.Client;
import dev.hiveprep.client.Launch;
import dev.hiveprep.rule.variable.TemplateFindings;
import dev.hiveprep.source.CommandWords;
import dev.hiveprep.source.SourceReader;
import dev.hiveprep.source.Text;
import dev.hiveprep.workspace.LauncherFormats;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;

/** Reads launchers in a folder of their own, and shows the result as lines to compare. */
abstract class LauncherCase {
  @TempDir Path folder;

  Path write(String name, String content) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  LauncherResult read(String name, String content) {
    return launchers().read(reader().read(write(name, content)));
  }

  LauncherResult readToRun(String name, String content) {
    return launchers().readToRun(reader().read(write(name, content)));
  }

  LauncherResult command(String... words) {
    return launchers().readCommand(CommandWords.of(List.of(words)), Map.of("REGION", "eu"));
  }

  /**
   * Each launch is its arguments between bars, then the script that the launcher writes in braces,
   * then its input; the folder is shown as ROOT.
   */
  void assertLaunches(LauncherResult reading, String... expected) {
    assertEquals(List.of(expected), reading.launches().stream().map(this::show).toList());
  }

  /** Each finding is its severity, its rule and the text that it stands at. */
  static void assertFindings(LauncherResult reading, String... expected) {
    assertEquals(
        List.of(expected),
        TemplateFindings.addedTo(reading).stream()
            .map(d -> d.severity().id() + " " + d.rule().id() + " " + d.span().text())
            .toList());
  }

  static String settings(Launch launch) {
    return launch.settings().stream()
        .map(setting -> setting.name().replace('\uFDD0', '?') + "=" + setting.value())
        .collect(Collectors.joining(" "));
  }

  private String show(Launch launch) {
    String args = launch.args().stream().map(String::valueOf).collect(Collectors.joining("|"));
    String script = launch.script() == null ? "" : "{" + launch.script() + "}";
    return (args + script + (launch.input() == null ? "" : "<" + launch.input()))
        .replace(folder.toString(), "ROOT");
  }

  private SourceReader reader() {
    return new SourceReader(folder, StandardCharsets.UTF_8);
  }

  private Launchers launchers() {
    return new Launchers(
        LauncherFormats.ALL, reader(), this::locate, Map.of("bee", Client.BEELINE));
  }

  private @Nullable Path locate(Text path, @Nullable Text start) {
    Path file = folder.resolve(start == null || !start.isKnown() ? "" : start.string());
    return path.isKnown() && Files.isRegularFile(file.resolve(path.string()))
        ? file.resolve(path.string()).normalize()
        : null;
  }
}
