package dev.hiveprep.launcher.oozie;

import dev.hiveprep.document.DocumentException;
import dev.hiveprep.document.Element;
import dev.hiveprep.document.HiveSite;
import dev.hiveprep.document.PropertiesFile;
import dev.hiveprep.document.Xml;
import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.InputException;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the files of one folder say of the properties of the workflows in it. */
final class JobFolder {
  private static final Set<String> CALLS = Set.of("workflow", "coordinator", "sub-workflow");

  /** The settings of a properties file, and the ending of the workflow's name that it is for. */
  private record Submission(String workflow, Collection<Setting> settings) {}

  private final List<Submission> submissions = new ArrayList<>();
  private final Map<String, Set<SourceFile>> passers = new HashMap<>();
  private final Map<String, Set<SourceFile>> changers = new HashMap<>();
  private final List<SourceFile> brokenCallers = new ArrayList<>();
  private List<Setting> defaults = List.of();
  private @Nullable String fault;

  private JobFolder(LaunchCollector found, Span place) {
    try {
      SourceFile configDefault = found.find(Text.at("config-default.xml", place));
      defaults = configDefault == null ? List.of() : HiveSite.read(configDefault);
      for (String name : found.list(Path.of(""))) {
        boolean isXml = name.endsWith(".xml");
        SourceFile file =
            isXml || name.endsWith(".properties") ? found.find(Text.at(name, place)) : null;
        if (file != null && isXml) {
          readCaller(file);
        } else if (file != null) {
          readSubmission(file);
        }
      }
    } catch (InputException e) {
      fault = e.getMessage();
    }
  }

  static JobFolder of(Span workflow, LaunchCollector found) {
    return found.shared(JobFolder.class, found.folder(), () -> new JobFolder(found, workflow));
  }

  /** Why the properties are unknown, or null. */
  @Nullable String fault() {
    return fault;
  }

  List<Setting> defaults() {
    return defaults;
  }

  /** By the files to submit this workflow with, which may disagree. */
  List<Setting> submittedWith(SourceFile workflow) {
    List<Setting> settings = new ArrayList<>();
    for (Submission submission : submissions) {
      if (workflow.name().endsWith(submission.workflow())) {
        settings.addAll(submission.settings());
      }
    }
    return settings;
  }

  /** True if a coordinator, a bundle or another workflow passes the property. */
  boolean isPassedTo(SourceFile workflow, String name) {
    return hasOther(passers.get(name), workflow);
  }

  /** True if one of those may give it a value of its own at run time. */
  boolean isChangedFor(SourceFile workflow, String name) {
    return hasOther(changers.get(name), workflow)
        || brokenCallers.stream().anyMatch(file -> file.content().contains(">" + name + "<"));
  }

  private static boolean hasOther(@Nullable Set<SourceFile> files, SourceFile workflow) {
    return files != null && (files.size() > 1 || !files.contains(workflow));
  }

  private void readSubmission(SourceFile file) {
    if (file.content().contains(".application.path")
        || file.name().endsWith("job.properties")
        || file.name().endsWith("coordinator.properties")) {
      Map<String, Setting> settings = new HashMap<>();
      PropertiesFile.read(file).forEach(setting -> settings.put(setting.name(), setting));
      Setting application = settings.get("oozie.wf.application.path");
      String started = application == null ? "" : Words.baseName(application.value().trim());
      submissions.add(new Submission(started.endsWith(".xml") ? started : "", settings.values()));
    }
  }

  private void readCaller(SourceFile file) {
    String content = file.content();
    if (content.contains("coordinator-app")
        || content.contains("bundle-app")
        || content.contains("sub-workflow")) {
      try {
        readCalls(Xml.read(file), file);
      } catch (DocumentException e) {
        brokenCallers.add(file);
      }
    }
  }

  private void readCalls(Element element, SourceFile file) {
    for (Element child : element.children()) {
      if (CALLS.contains(element.name())) {
        HiveSite.settings(child).forEach(setting -> pass(setting, file));
      }
      readCalls(child, file);
    }
  }

  private void pass(Setting setting, SourceFile file) {
    passers.computeIfAbsent(setting.name(), name -> new HashSet<>()).add(file);
    if (!setting.value().trim().string().equals("${" + setting.name() + "}")) {
      changers.computeIfAbsent(setting.name(), name -> new HashSet<>()).add(file);
    }
  }
}
