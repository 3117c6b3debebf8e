package dev.hiveprep.launcher.oozie;

import dev.hiveprep.document.Element;
import dev.hiveprep.document.HiveSite;
import dev.hiveprep.launcher.Cluster;
import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.Templates;
import dev.hiveprep.source.SecretNames;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.source.TextRewriter;
import dev.hiveprep.variable.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The properties of a job, as far as the files beside its workflow tell. */
final class JobProperties {
  /** Oozie's own limit on substitutions in one property. */
  private static final int MAX_SUBSTITUTIONS = 20;

  /** Past so many substituted characters in a workflow, properties are unknown. */
  private static final int MAX_SUBSTITUTED = 4 << 20;

  private static final Pattern PLACEHOLDER = Pattern.compile("<.*>|@.*@");

  private final JobFolder folder;
  private final Span workflow;
  private final Set<String> names = new HashSet<>();
  private final Map<String, Text> values = new HashMap<>();
  private List<Setting> defaults = List.of();
  private int substitutions;
  private int substituted;

  JobProperties(Element root, LaunchCollector found) {
    this.workflow = root.startTag();
    this.folder = JobFolder.of(workflow, found);
    for (Element parameters : root.all("parameters")) {
      parameters.all("property").forEach(this::declare);
      HiveSite.settings(parameters).forEach(this::put);
    }
    if (folder.fault() == null) {
      readFolder();
    } else {
      values.clear();
      defaults = List.of(Cluster.siteFile(Text.unknown("config-default.xml", workflow)));
      found.unchecked(workflow, "the job's properties are unknown: " + folder.fault());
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

  /** True also for one whose value is unknown. */
  boolean has(String name) {
    return names.contains(name) || folder.isPassedTo(workflow.file(), name);
  }

  /** With the properties that it refers to in place; null if it is unknown. */
  @Nullable Text value(String name) {
    substitutions = 0;
    return lookUp(name);
  }

  private void readFolder() {
    defaults = folder.defaults();
    defaults.forEach(this::put);
    Map<String, Setting> submitted = new HashMap<>();
    Set<String> disputed = new HashSet<>();
    for (Setting setting : folder.submittedWith(workflow.file())) {
      Setting other = submitted.put(setting.name(), setting);
      if (other != null && !other.value().string().equals(setting.value().string())) {
        disputed.add(setting.name());
      }
    }
    submitted.values().forEach(this::put);
    values
        .keySet()
        .removeIf(name -> disputed.contains(name) || folder.isChangedFor(workflow.file(), name));
  }

  private void declare(Element property) {
    property.all("name").forEach(name -> names.add(name.text().trim().string()));
  }

  private void put(Setting setting) {
    Text value = Templates.masked(setting.value().trim());
    names.add(setting.name());
    // An empty value, or one such as <your bucket>, is there to be given at submission.
    if (value.length() == 0 || PLACEHOLDER.matcher(value.string()).matches()) {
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
