package dev.hiveprep.launcher.oozie;

import dev.hiveprep.document.DocumentException;
import dev.hiveprep.document.Element;
import dev.hiveprep.document.HiveSite;
import dev.hiveprep.document.PropertiesFile;
import dev.hiveprep.document.Xml;
import dev.hiveprep.launcher.Cluster;
import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.Templates;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.InputException;
import dev.hiveprep.source.SecretNames;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.TextRewriter;
import dev.hiveprep.variable.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The properties of a job, as far as the files beside its workflow tell. */
final class JobProperties {
  /** Oozie's own limit on substitutions in one property. */
  private static final int MAX_SUBSTITUTIONS = 20;

  /** Past so many substituted characters in a workflow, properties are unknown. */
  private static final int MAX_SUBSTITUTED = 4 << 20;

  private final LaunchCollector found;
  private final Span workflow;
  private final Set<String> names = new HashSet<>();
  private final Map<String, Text> values = new HashMap<>();
  private List<Setting> defaults = List.of();
  private int substitutions;
  private int substituted;

  JobProperties(Element root, LaunchCollector found) {
    this.found = found;
    this.workflow = root.startTag();
    for (Element parameters : root.all("parameters")) {
      parameters.all("property").forEach(this::declare);
      HiveSite.settings(parameters).forEach(this::put);
    }
    try {
      readFolder();
    } catch (InputException e) {
      values.clear();
      defaults = List.of(Cluster.siteFile(Text.unknown("config-default.xml", workflow)));
      found.unchecked(workflow, "the job's properties are unknown: " + e.getMessage());
    }
  }

  /** What config-default.xml sets, which is also part of each action's configuration. */
  List<Setting> defaults() {
    List<Setting> expanded = new ArrayList<>();
    for (Setting setting : defaults) {
      substitutions = 0;
      expanded.add(new Setting(setting.name(), expand(Templates.masked(setting.value()))));
    }
    return expanded;
  }

  /** With those whose value is unknown. */
  Set<String> names() {
    return names;
  }

  /** With the properties that it refers to in place; null if it is unknown. */
  @Nullable Text value(String name) {
    substitutions = 0;
    return lookUp(name);
  }

  private void readFolder() {
    SourceFile configDefault = found.find(Text.at("config-default.xml", workflow));
    defaults = configDefault == null ? List.of() : HiveSite.read(configDefault);
    defaults.forEach(this::put);
    List<String> files = found.list(Path.of(""));
    Map<String, Setting> submitted = new HashMap<>();
    Set<String> disputed = new HashSet<>();
    for (SourceFile file : filesEndingIn(".properties", files)) {
      for (Setting setting : submittedBy(file).values()) {
        Setting other = submitted.put(setting.name(), setting);
        if (other != null && !other.value().string().equals(setting.value().string())) {
          disputed.add(setting.name());
        }
      }
    }
    submitted.values().forEach(this::put);
    values.keySet().removeAll(disputed);
    filesEndingIn(".xml", files).forEach(this::readCaller);
  }

  private List<SourceFile> filesEndingIn(String ending, List<String> files) {
    List<SourceFile> read = new ArrayList<>();
    for (String name : files) {
      SourceFile file = name.endsWith(ending) ? found.find(Text.at(name, workflow)) : null;
      if (file != null && !file.equals(workflow.file())) {
        read.add(file);
      }
    }
    return read;
  }

  /** Nothing, unless the file is one to submit this workflow with. */
  private Map<String, Setting> submittedBy(SourceFile file) {
    Map<String, Setting> settings = new HashMap<>();
    if (file.content().contains(".application.path")
        || file.name().endsWith("job.properties")
        || file.name().endsWith("coordinator.properties")) {
      PropertiesFile.read(file).forEach(setting -> settings.put(setting.name(), setting));
    }
    Setting application = settings.get("oozie.wf.application.path");
    String started = application == null ? "" : Words.baseName(application.value().trim());
    return started.endsWith(".xml") && !workflow.file().name().endsWith(started)
        ? Map.of()
        : settings;
  }

  /** A coordinator, a bundle or a parent workflow gives properties their values at run time. */
  private void readCaller(SourceFile file) {
    String content = file.content();
    if (content.contains("coordinator-app")
        || content.contains("bundle-app")
        || content.contains("sub-workflow")) {
      try {
        forgetPassed(Xml.read(file), false);
      } catch (DocumentException e) {
        values.keySet().removeIf(name -> content.contains(">" + name + "<"));
      }
    }
  }

  private void forgetPassed(Element element, boolean inCall) {
    for (Setting passed : inCall ? HiveSite.settings(element) : List.<Setting>of()) {
      names.add(passed.name());
      if (!passed.value().trim().string().equals("${" + passed.name() + "}")) {
        values.remove(passed.name());
      }
    }
    boolean call = Set.of("workflow", "coordinator", "sub-workflow").contains(element.name());
    element.children().forEach(child -> forgetPassed(child, call));
  }

  private void declare(Element property) {
    property.all("name").forEach(name -> names.add(name.text().trim().string()));
  }

  private void put(Setting setting) {
    Text value = Templates.masked(setting.value().trim());
    names.add(setting.name());
    // An empty value, or one such as <your bucket>, is there to be given at submission.
    if (value.length() == 0 || value.string().matches("<.*>|@.*@")) {
      values.remove(setting.name());
    } else {
      values.put(setting.name(), SecretNames.isSecret(setting.name()) ? value.asSecret() : value);
    }
  }

  private @Nullable Text lookUp(String name) {
    Text value = values.get(name);
    if (value == null || substitutions++ > MAX_SUBSTITUTIONS || substituted > MAX_SUBSTITUTED) {
      return null;
    }
    substituted += value.length();
    return expand(value);
  }

  /** Inside a property a reference is Hadoop's, so its name may hold dots. */
  private Text expand(Text text) {
    TextRewriter result = new TextRewriter(text);
    for (Reference reference : Reference.in(text.string())) {
      Text value = lookUp(reference.name());
      result.replace(
          reference.start(),
          reference.end(),
          value == null ? text.slice(reference.start(), reference.end()).asUnknown() : value);
    }
    Text expanded = result.result();
    // What is left is an expression, which a coordinator may evaluate.
    return expanded.string().contains("${") ? text.asUnknown() : expanded;
  }
}
