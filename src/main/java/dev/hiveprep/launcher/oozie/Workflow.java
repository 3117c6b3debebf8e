package dev.hiveprep.launcher.oozie;

import dev.hiveprep.client.Client;
import dev.hiveprep.client.Launch;
import dev.hiveprep.document.DocumentException;
import dev.hiveprep.document.Element;
import dev.hiveprep.document.HiveSite;
import dev.hiveprep.document.Xml;
import dev.hiveprep.launcher.Cluster;
import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.InputException;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the hive and hive2 actions of an Oozie workflow. */
final class Workflow {
  private static final Set<String> REFUSED_BY_HIVE =
      Set.of(
          "-d",
          "--define",
          "-e",
          "-f",
          "-H",
          "--help",
          "--hiveconf",
          "--hivevar",
          "-s",
          "--silent",
          "-D");
  private static final Set<String> REFUSED_BY_HIVE2 =
      Set.of("-u", "-n", "-p", "-d", "-e", "-f", "-a", "--help");

  private final Element root;
  private final List<Element> globals;
  private final LaunchCollector found;
  private final JobProperties properties;
  private final ExpressionLanguage expressions;
  private final Map<String, List<Setting>> settingsByFile = new HashMap<>();

  private Workflow(Element root, LaunchCollector found) {
    this.root = root;
    this.globals = root.all("global");
    this.found = found;
    this.properties = new JobProperties(root, found);
    this.expressions = new ExpressionLanguage(properties, root.startTag().file(), found);
  }

  static void read(SourceFile file, LaunchCollector found) {
    try {
      Element root = Xml.read(file);
      if (root.name().equals("workflow-app")) {
        new Workflow(root, found).readActions();
      }
    } catch (DocumentException e) {
      found.broken("XML", e);
    }
  }

  private void readActions() {
    for (Element action : root.all("action")) {
      String name = action.attributes().getOrDefault("name", "action");
      for (Element hive : action.all("hive")) {
        Launch launch = Launch.of(name, hive.startTag(), Client.HIVE, args(hive, REFUSED_BY_HIVE));
        found.add(
            launch
                .withChoice(Launch.ClientChoice.FIXED)
                .withSettings(settings(hive))
                .withScript(query(hive)));
      }
      for (Element hive2 : action.all("hive2")) {
        List<Text> args = new ArrayList<>();
        for (Element url : hive2.all("jdbc-url")) {
          args.addAll(List.of(Text.at("-u", url.startTag()), value(url)));
        }
        args.addAll(args(hive2, REFUSED_BY_HIVE2));
        found.add(Launch.of(name, hive2.startTag(), Client.BEELINE, args).withScript(query(hive2)));
      }
    }
  }

  /** A {@code <file>} may put any file in the working folder under the script's name. */
  private Text pathOf(Element script, Element action) {
    Text written = value(script);
    Text path = Words.split(written, "#").get(0);
    if (path.length() < written.length()) {
      found.badStep(
          written.slice(path.length()).site(),
          "Oozie adds a #name of its own to a <script>, and fails on a second one",
          "write the path alone");
    }
    for (Element file : action.all("file")) {
      List<Text> parts = Words.split(value(file), "#");
      if (parts.size() == 2 && path.isKnown() && parts.get(1).string().equals(path.string())) {
        return parts.get(0);
      }
    }
    return path;
  }

  private List<Text> args(Element action, Set<String> refused) {
    List<Text> args = new ArrayList<>();
    Element script = action.first("script");

    if (script != null) {
      args.addAll(List.of(Text.at("-f", script.startTag()), pathOf(script, action)));
    } else if (action.first("query") == null) {
      found.badStep(action.startTag(), "this action has neither <script> nor <query>", null);
    }
    for (Element param : action.all("param")) {
      Text pair = value(param);
      int equals = pair.string().indexOf('=');
      if (!pair.slice(0, equals < 0 ? pair.length() : equals).isKnown()) {
        args.add(pair.asUnknown());
      } else if (equals <= 0) {
        found.badStep(param.startTag(), "Oozie refuses a <param> that is not NAME=value", null);
      } else {
        args.addAll(List.of(Text.at("--hivevar", param.startTag()), pair));
      }
    }
    for (Element argument : action.all("argument")) {
      Text word = value(argument);
      if (refused.contains(word.string())) {
        found.badStep(
            word.site(),
            "Oozie refuses the argument " + word + " in a <" + action.name() + "> action",
            "pass a variable with <param>, and a setting with -hiveconf");
      }
      args.add(word);
    }
    return args;
  }

  /** What Oozie writes into the file that it passes in place of a script. */
  private @Nullable Text query(Element action) {
    Element query = action.first("query");
    if (query == null || action.first("script") != null) {
      return null;
    }
    Set<String> params = new HashSet<>();
    for (Element param : action.all("param")) {
      String[] pair = param.text().trim().string().split("=", 2);
      // A param that hands on the job property of its own name shows that there is one.
      if (pair.length == 2 && !pair[1].contains("${" + pair[0] + "}")) {
        params.add(pair[0]);
      }
    }
    return expressions.evaluate(query.text(), params);
  }

  /** What Oozie writes into the action's hive-site.xml, the strongest last. */
  private List<Setting> settings(Element action) {
    List<Element> sources = new ArrayList<>(globals);
    sources.add(action);
    List<Setting> written = new ArrayList<>();
    for (Element source : sources) {
      for (Element jobXml : source.all("job-xml")) {
        written.addAll(settingsIn(value(jobXml)));
      }
    }
    written.addAll(properties.defaults());
    for (Element source : sources) {
      for (Element configuration : source.all("configuration")) {
        written.addAll(HiveSite.settings(configuration));
      }
    }
    List<Setting> settings = new ArrayList<>();
    for (Setting setting : written) {
      settings.add(new Setting(setting.name(), expressions.evaluate(setting.value())));
    }
    return settings;
  }

  private List<Setting> settingsIn(Text path) {
    return settingsByFile.computeIfAbsent(path.toString(), unused -> load(path));
  }

  private List<Setting> load(Text path) {
    SourceFile file = found.find(path);
    try {
      return file == null ? List.of(Cluster.siteFile(path)) : HiveSite.read(file);
    } catch (InputException e) {
      found.unchecked(path.site(), "these settings are unknown: " + e.getMessage());
      return List.of(Cluster.siteFile(path.asUnknown()));
    }
  }

  private Text value(Element element) {
    return expressions.evaluate(element.text()).trim();
  }
}
