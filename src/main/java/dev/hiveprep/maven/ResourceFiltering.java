package dev.hiveprep.maven;

import dev.hiveprep.config.PathPatterns;
import dev.hiveprep.document.PropertiesFile;
import dev.hiveprep.source.SourceReader;
import dev.hiveprep.source.Span;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Which files Maven's resource filtering rewrites, and which names it replaces in them. */
final class ResourceFiltering {
  private final MavenProject project;
  private final MavenSession session;
  private final SourceReader files;
  private final List<Resource> resources;

  ResourceFiltering(MavenProject project, MavenSession session) {
    this.project = project;
    this.session = session;
    this.files = new SourceReader(project.getBasedir().toPath(), StandardCharsets.ISO_8859_1);
    this.resources =
        Stream.concat(project.getResources().stream(), project.getTestResources().stream())
            .filter(Resource::isFiltering)
            .toList();
  }

  /**
   * False also where, as under Spring Boot's parent, only delimiters other than Hive's are used.
   */
  boolean isOn() {
    List<String> delimiters = setting("delimiters");
    boolean dollar =
        delimiters.isEmpty()
            || delimiters.contains("${*}")
            || !setting("useDefaultDelimiters").contains("false");
    return dollar && !resources.isEmpty();
  }

  boolean appliesTo(Path script) {
    Path file = files.absolute(script);
    return setting("nonFilteredFileExtensions").stream()
            .noneMatch(ending -> file.toString().endsWith("." + ending))
        && resources.stream().anyMatch(resource -> holds(resource, file));
  }

  boolean isEscaped(Span reference) {
    String content = reference.file().content();
    return setting("escapeString").stream()
        .anyMatch(escape -> content.startsWith(escape, reference.start() - escape.length()));
  }

  Set<String> names() {
    Set<String> names = new HashSet<>(project.getProperties().stringPropertyNames());
    names.addAll(session.getSystemProperties().stringPropertyNames());
    names.addAll(session.getUserProperties().stringPropertyNames());
    for (String filter : project.getFilters()) {
      if (Files.exists(files.absolute(Path.of(filter)))) {
        PropertiesFile.read(files.read(Path.of(filter)))
            .forEach(setting -> names.add(setting.name()));
      }
    }
    return names;
  }

  private boolean holds(Resource resource, Path file) {
    Path folder = files.absolute(Path.of(resource.getDirectory()));
    String name = new SourceReader(folder, files.encoding()).nameOf(file);
    return file.startsWith(folder)
        && (resource.getIncludes().isEmpty() || matches(resource.getIncludes(), name))
        && !matches(resource.getExcludes(), name);
  }

  /** An Ant pattern means what the same .gitignore pattern does once it is tied to the top. */
  private static boolean matches(List<String> antPatterns, String name) {
    List<String> patterns =
        antPatterns.stream()
            .map(pattern -> "/" + pattern + (pattern.endsWith("/") ? "**" : ""))
            .toList();
    return PathPatterns.of(patterns).match(name, false) == PathPatterns.Match.IGNORED;
  }

  /** The value of one of the resources plugin's parameters, or the values if it is a list. */
  private List<String> setting(String name) {
    Plugin plugin = project.getPlugin("org.apache.maven.plugins:maven-resources-plugin");
    if (plugin == null
        || !(plugin.getConfiguration() instanceof Xpp3Dom settings)
        || settings.getChild(name) == null) {
      return List.of();
    }
    Xpp3Dom setting = settings.getChild(name);
    return Stream.concat(Stream.of(setting), Arrays.stream(setting.getChildren()))
        .map(Xpp3Dom::getValue)
        .filter(value -> value != null && !value.isEmpty())
        .toList();
  }
}
