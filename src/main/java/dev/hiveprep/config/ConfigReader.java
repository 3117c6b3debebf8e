package dev.hiveprep.config;

import dev.hiveprep.source.InputException;
import dev.hiveprep.source.SourceFile;
import java.nio.file.Path;

final class ConfigReader {
  private ConfigReader() {}

  static Config read(SourceFile file, Path root) {
    throw new InputException(file.name() + ": this version reads no config file");
  }
}
