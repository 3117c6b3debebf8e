package dev.hiveprep.document;

import dev.hiveprep.source.InputException;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Reads Hadoop's XML form of settings, which hive-site.xml and Oozie share. */
public final class HiveSite {
  private HiveSite() {}

  /**
   * The settings in file order.
   *
   * @throws InputException if the file is broken, or is some other XML
   */
  public static List<Setting> read(SourceFile file) {
    try {
      Element root = Xml.read(file);
      if (!root.name().equals("configuration")) {
        throw new InputException(
            root.startTag(), "settings must stand in <configuration>, not <" + root.name() + ">");
      }
      return settings(root);
    } catch (DocumentException e) {
      throw e.asInputException();
    }
  }

  /** The properties inside an element. As in Hadoop, names are trimmed and values are not. */
  public static List<Setting> settings(Element configuration) {
    List<Setting> settings = new ArrayList<>();
    for (Element property : configuration.all("property")) {
      Element name = property.first("name");
      Element value = property.first("value");
      if (name != null && value != null) {
        settings.add(new Setting(name.text().trim().string(), value.text()));
      }
    }
    return settings;
  }
}
