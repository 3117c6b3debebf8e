package dev.hiveprep.check;

import dev.hiveprep.client.Client;
import dev.hiveprep.client.Entry;
import dev.hiveprep.client.Invocation;
import dev.hiveprep.client.Invocation.Script;
import dev.hiveprep.client.Launch;
import dev.hiveprep.client.Session;
import dev.hiveprep.client.Session.Manner;
import dev.hiveprep.client.Step;
import dev.hiveprep.client.Target;
import dev.hiveprep.config.Options;
import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Diagnostic.Note;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.document.HiveSite;
import dev.hiveprep.project.PathFinder;
import dev.hiveprep.project.Project;
import dev.hiveprep.project.Scripts;
import dev.hiveprep.project.Scripts.Reach;
import dev.hiveprep.remote.S3Reader;
import dev.hiveprep.rule.Circumstances;
import dev.hiveprep.rule.Directives;
import dev.hiveprep.rule.Header;
import dev.hiveprep.rule.Review;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.HiveVersion;
import dev.hiveprep.variable.Definition;
import dev.hiveprep.variable.Namespace;
import dev.hiveprep.variable.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One launch, or one script with the job's flags, made ready for sessions. */
final class Run {
  /** The version that EMR 6 and 7 ship, for the jobs that need to settle on one. */
  static final HiveVersion USUAL_VERSION = HiveVersion.V3_1;

  private final Project project;
  private final Flags flags;
  private final Reach reach;
  private final @Nullable Launch launch;
  private final List<Diagnostic> findings = new ArrayList<>();
  private final List<Directives> directives = new ArrayList<>();
  private final Scripts scripts;
  private final @Nullable Text main;
  private final Header header;
  private final Target target;
  private final Invocation invocation;
  private final List<Definition> surroundings = new ArrayList<>();
  private @Nullable Note passer;
  private boolean passersAreKnown;
  private boolean siteIsUnseen;

  /** A script by itself. */
  Run(Project project, Flags flags, Reach reach, SourceFile script, Entry entry) {
    this(
        project,
        flags,
        reach,
        null,
        null,
        flags.running(Script.text(Text.of(script), entry)),
        script);
  }

  Run(
      Project project,
      Flags flags,
      Reach reach,
      @Nullable S3Reader s3,
      Launch launch,
      Invocation invocation) {
    this(project, flags, reach, s3, launch, invocation, null);
  }

  private Run(
      Project project,
      Flags flags,
      Reach reach,
      @Nullable S3Reader s3,
      @Nullable Launch launch,
      Invocation given,
      @Nullable SourceFile script) {
    this.project = project;
    this.flags = flags;
    this.reach = reach;
    this.launch = launch;
    Set<String> passed = new HashSet<>();
    given.definitions().forEach(definition -> passed.add(definition.variable().name()));
    scripts =
        new Scripts(
            project,
            new PathFinder(project, launch == null ? null : launch.folder()),
            reach,
            s3,
            passed,
            findings::add);
    Script first = given.mainScript();
    main =
        script != null
            ? scripts.prepare(script)
            : first == null ? null : first.isPath() ? scripts.load(first.text()) : first.text();
    header = main == null ? Header.NONE : Header.of(main.string());
    String name =
        project.nameOf(
            main != null ? main.site(0, 0).file() : Objects.requireNonNull(launch).at().file());
    target = target(name, given.client());
    addSurroundings();
    List<Definition> weaker = new ArrayList<>(surroundings);
    weaker.addAll(declared(name, given));
    boolean prepared = script != null && main != null && first != null;
    invocation =
        (prepared ? flags.running(Script.text(main, first.entry())) : given)
            .within(weaker, List.of(), List.of());
    findings.addAll(invocation.faults());
  }

  private Target target(String name, Client launched) {
    Options options = project.options();
    HiveVersion version =
        first(
            options.version(),
            launch == null ? null : launch.version(),
            project.config().versionFor(name));
    Client client =
        launch != null
            ? launched
            : first(
                options.client(),
                project.config().clientFor(name),
                header.namesSpark() ? Client.SPARK : null);
    return reach == Reach.LIKELY
        ? new Target(client, version)
        : new Target(first(client, Client.HIVE, null), first(version, USUAL_VERSION, null));
  }

  private static <T> @Nullable T first(@Nullable T a, @Nullable T b, @Nullable T c) {
    return a != null ? a : b != null ? b : c;
  }

  private boolean seesRealEnvironment() {
    return reach == Reach.THIS_MACHINE && target.client() != Client.BEELINE;
  }

  private void addSurroundings() {
    if (seesRealEnvironment()) {
      surroundings.addAll(Flags.environment(project.options().processEnvironment()));
    }
    if (launch != null) {
      launch.settings().forEach(this::addSetting);
      List<Setting> exported = new ArrayList<>();
      launch.environment().forEach((variable, value) -> exported.add(new Setting(variable, value)));
      surroundings.addAll(
          target.client() == Client.BEELINE
              ? List.of()
              : Flags.definitions(exported, Namespace.ENV));
    }
    surroundings.addAll(flags.surroundings());
  }

  /** A setting whose name is unknown stands for the whole hive-site.xml that its value names. */
  private void addSetting(Setting setting) {
    boolean wholeFile = setting.name().indexOf(Text.UNKNOWN) >= 0;
    Path site = wholeFile ? new PathFinder(project, null).likely(setting.value()) : null;
    siteIsUnseen |= wholeFile && site == null;
    List<Setting> settings =
        site != null
            ? HiveSite.read(project.reader().read(site))
            : wholeFile ? List.of() : List.of(setting);
    surroundings.addAll(Flags.definitions(settings, Namespace.HIVECONF));
  }

  /** The values that the config and the script itself declare, where no launch says otherwise. */
  private List<Definition> declared(String name, Invocation given) {
    List<Definition> declared = new ArrayList<>(launch == null ? List.of() : flags.asFallback());
    boolean exact = reach == Reach.THIS_MACHINE || reach == Reach.CLUSTER;
    passersAreKnown = exact || (launch == null ? flags.passVariables() : !given.open());
    if (launch != null && passersAreKnown) {
      passer =
          launch.at().file().path() == null
              ? null
              : new Note(launch.at(), "this launch does not pass");
      return declared;
    }
    Directives own = main == null || passersAreKnown ? null : Directives.ofScript(main);
    Span directive = own == null ? null : own.parametersAt();
    if (own != null && directive != null) {
      declared.addAll(Flags.definitions(own.parameters(), Namespace.HIVEVAR));
      passer = new Note(directive, "this directive does not list");
    }
    List<Setting> configured = project.config().variablesFor(name);
    if (configured != null) {
      declared.addAll(
          Flags.definitions(
              configured.stream().filter(s -> !exact || s.value().isKnown()).toList(),
              Namespace.HIVEVAR));
    }
    passersAreKnown |= directive != null || configured != null;
    return declared;
  }

  Target target() {
    return target;
  }

  Invocation invocation() {
    return invocation;
  }

  /** What Hive has before any flag. */
  List<Definition> surroundings() {
    return surroundings;
  }

  /** True if the main script could be read, and is more than an unknown value. */
  boolean isFollowed() {
    return main != null && !main.string().trim().equals(String.valueOf(Text.UNKNOWN));
  }

  void report(Diagnostic finding) {
    findings.add(finding);
  }

  boolean hasErrors() {
    return !scripts.failures().isEmpty()
        || findings.stream().anyMatch(finding -> finding.severity() == Severity.ERROR);
  }

  /** A new session that does to the letter what the client does. */
  Session exactSession() {
    return session(Manner.exact(launch == null));
  }

  Session forgivingSession() {
    return session(new Manner(true, launch == null, !passersAreKnown));
  }

  private Session session(Manner manner) {
    Set<Namespace> unseen = new HashSet<>();
    boolean stated = reach == Reach.THIS_MACHINE && !project.options().env().isEmpty();
    if (!seesRealEnvironment() && !stated) {
      unseen.add(Namespace.ENV);
    }
    if (siteIsUnseen) {
      unseen.add(Namespace.HIVECONF);
    }
    if (reach != Reach.THIS_MACHINE) {
      unseen.add(Namespace.SYSTEM);
    }
    return new Session(target, manner, new Scope(unseen, target.client() == Client.SPARK), scripts);
  }

  /** Runs a forgiving session past the rules, and past these other listeners. */
  void review(Session session, Predicate<Step> reachesParser, List<Session.Listener> others) {
    SourceFile file = main == null ? null : main.site(0, 0).file();
    Circumstances circumstances =
        new Circumstances(
            passer,
            scripts.files().contains(file) ? file : null,
            header,
            project.options().showSecrets(),
            reachesParser);
    Review review = new Review(session, invocation, circumstances, findings::add);
    List<Session.Listener> listeners = new ArrayList<>(others);
    listeners.add(review);
    session.run(invocation, listeners);
    review.finish();
    directives.addAll(review.directives());
    if (main != null && !isFollowed()) {
      Severity severity = reach == Reach.LIKELY ? Severity.INFO : Severity.ERROR;
      findings.add(
          Diagnostic.of(
              RuleId.UNCHECKED,
              severity,
              main.site(),
              "this SQL is not known until it runs, so it is not checked"));
    }
  }

  /** A fix inside a launcher would have to know its quoting, so only script files keep theirs. */
  Outcome outcome() {
    findings.replaceAll(
        finding ->
            finding.fix() == null || scripts.files().contains(finding.span().file())
                ? finding
                : finding.withFix(null));
    Set<String> names = new HashSet<>();
    scripts.files().forEach(file -> names.add(file.name()));
    return new Outcome(findings, List.copyOf(scripts.failures()), names, directives, isFollowed());
  }
}
