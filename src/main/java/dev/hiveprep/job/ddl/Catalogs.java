package dev.hiveprep.job.ddl;

import dev.hiveprep.job.run.Flags;
import dev.hiveprep.job.run.FoundLaunch;
import dev.hiveprep.job.run.FoundLauncher;
import dev.hiveprep.job.run.Run;
import dev.hiveprep.semantic.catalog.Catalog;
import dev.hiveprep.semantic.catalog.Definitions;
import dev.hiveprep.semantic.catalog.QualifiedName;
import dev.hiveprep.semantic.catalog.Schema;
import dev.hiveprep.semantic.catalog.Table;
import dev.hiveprep.source.Span;
import dev.hiveprep.workspace.Memo;
import dev.hiveprep.workspace.Project;
import dev.hiveprep.workspace.SchemaFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives each launch of a project a catalog that starts with what is defined outside it. */
public final class Catalogs {
  private final Project project;
  private final Flags flags;
  private final Memo<Project, NamedSchema> named;
  private final ProjectDdl elsewhere;

  public Catalogs(
      Project project, Flags flags, Supplier<List<Memo.Entry<FoundLauncher>>> launchers) {
    this.project = project;
    this.flags = flags;
    this.named = project.newMemo();
    this.elsewhere = new ProjectDdl(project, flags, launchers);
  }

  /** For a check, which falls back on the project's DDL. */
  public Catalog guessing(Run run) {
    return new Catalog(schemaFor(run), elsewhere);
  }

  /** For a dry run or a render, which guesses no table. */
  public static Catalog exact(Project project, Flags flags, Run run) {
    Catalogs catalogs = new Catalogs(project, flags, List::of);
    Definitions functionsOnly =
        new Definitions() {
          @Override
          public @Nullable Table table(QualifiedName name, Span usedAt) {
            return null;
          }

          @Override
          public boolean hasFunction(String name) {
            return catalogs.elsewhere.hasFunction(name);
          }
        };
    return new Catalog(catalogs.schemaFor(run), functionsOnly);
  }

  /** The tables and views of the schema, then those of the project's DDL, in no launch's light. */
  public List<Table> tables() {
    List<Table> tables = new ArrayList<>(schema().schema().tables());
    tables.addAll(elsewhere.tables());
    tables.removeIf(table -> table.kind() == Table.Kind.AMENDMENT || !table.name().isTableKnown());
    return tables;
  }

  /** The tables and functions that a launch, or with none a script, may give to the others. */
  public Set<String> namesDefinedBy(Path file, @Nullable FoundLaunch launch) {
    return elsewhere.namesOf(new DdlUnit(file, launch));
  }

  /** True if the named schema reads one of these files, or would if it were there. */
  public synchronized boolean schemaRestsOn(Set<Path> files) {
    for (Path path : SchemaFiles.namedIn(project)) {
      if (files.stream().anyMatch(file -> file.startsWith(path))) {
        return true;
      }
    }
    return Memo.readsAny(
        named.entry(project, key -> NamedSchema.read(project, flags)).reads(), files);
  }

  /** To be called before each check, so that a schema that can't be read fails it once. */
  public void refresh() {
    elsewhere.refresh();
    schema();
  }

  private Schema schemaFor(Run run) {
    NamedSchema schema = schema();
    schema.findings().forEach(run::report);
    return schema.schema();
  }

  private synchronized NamedSchema schema() {
    return named.get(project, key -> NamedSchema.read(project, flags));
  }
}
