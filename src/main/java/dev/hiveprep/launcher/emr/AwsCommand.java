package dev.hiveprep.launcher.emr;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.NearName;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.document.Node;
import dev.hiveprep.launcher.Cluster;
import dev.hiveprep.launcher.Collector;
import dev.hiveprep.launcher.EmrReleases;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.HiveVersion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads {@code aws emr create-cluster} and {@code add-steps}. */
public final class AwsCommand {
  private static final int MAX_STEPS = 256;
  private static final String GLOBAL =
      """
      debug endpoint-url= no-verify-ssl no-paginate output= query= profile= region= version color=
      no-sign-request ca-bundle= cli-read-timeout= cli-connect-timeout= cli-binary-format=
      no-cli-pager cli-auto-prompt no-cli-auto-prompt cli-error-format=
      """;
  private static final String ADD_STEPS = "cluster-id= steps+ execution-role-arn=";
  private static final String CREATE_CLUSTER =
      """
      release-label= os-release-label= ami-version= instance-groups+ instance-type= instance-count=
      auto-terminate no-auto-terminate instance-fleets+ name= log-uri= log-encryption-kms-key-id=
      service-role= auto-scaling-role= use-default-roles configurations= ec2-attributes= emrfs=
      termination-protected no-termination-protected unhealthy-node-replacement tags+ steps+
      no-unhealthy-node-replacement scale-down-behavior= visible-to-all-users applications+
      no-visible-to-all-users enable-debugging no-enable-debugging bootstrap-actions+
      additional-info= restore-from-hbase-backup= security-configuration= custom-ami-id=
      ebs-root-volume-size= ebs-root-volume-iops= ebs-root-volume-throughput= extended-support
      repo-upgrade-on-boot= kerberos-attributes= step-concurrency-level= step-execution-role-arn=
      managed-scaling-policy= placement-group-configs+ auto-termination-policy=
      monitoring-configuration= no-extended-support
      """;
  private static final String[][] EXCLUSIVE = {
    {"--release-label", "--ami-version"},
    {"--use-default-roles", "--service-role"},
    {"--instance-groups", "--instance-fleets"},
    {"--instance-groups", "--instance-type"},
    {"--instance-groups", "--instance-count"},
    {"--auto-terminate", "--no-auto-terminate"},
    {"--termination-protected", "--no-termination-protected"},
    {"--visible-to-all-users", "--no-visible-to-all-users"},
    {"--enable-debugging", "--no-enable-debugging"},
  };

  private final Span operation;
  private final AwsOptions options;
  private final Collector found;
  private final AwsValues values;

  private AwsCommand(Span operation, AwsOptions options, Collector found) {
    this.operation = operation;
    this.options = options;
    this.found = found;
    this.values = new AwsValues(found);
  }

  /** The words begin with {@code aws}. In a file, a command with no Hive step is left alone. */
  public static void read(List<Text> words, Collector found) {
    int service = Math.max(Words.indexOf(words, "emr"), Words.indexOf(words, "emr-serverless"));
    if (service < 0 || !(found.isDryRun() || mayHoldHiveStep(words, found))) {
      return;
    }
    try {
      List<Text> rest = new AwsOptions(GLOBAL, Words.from(words, 1)).rest();
      int first = 0;
      while (first < rest.size() && Words.startsUnknown(rest.get(first))) {
        first++;
      }
      if (first + 1 >= rest.size()) {
        return;
      }
      Span at = rest.get(first + 1).site();
      List<Text> own = Words.from(rest, first + 2);
      switch (rest.get(first).string() + " " + rest.get(first + 1).string()) {
        case "emr add-steps" ->
            new AwsCommand(at, new AwsOptions(ADD_STEPS, own), found).addSteps();
        case "emr create-cluster" ->
            new AwsCommand(at, new AwsOptions(CREATE_CLUSTER, own), found).createCluster();
        case "emr-serverless start-job-run" -> ServerlessJob.readCommand(at, own, found);
        default -> {}
      }
    } catch (Refusal refusal) {
      refusal.report(found, true);
    }
  }

  private static boolean mayHoldHiveStep(List<Text> words, Collector found) {
    boolean inSteps = false;
    for (Text word : words) {
      String chars = word.string();
      if (chars.startsWith("--") && !chars.contains(",")) {
        inSteps = false;
      }
      inSteps |=
          chars.startsWith("--ste") || chars.startsWith("--job") || chars.startsWith("--cli");
      int path = chars.indexOf("file://");
      var file = inSteps && path >= 0 ? found.find(word.slice(path + "file://".length())) : null;
      if (inSteps && StepDocument.mentionsHive(file == null ? chars : file.content())) {
        return true;
      }
    }
    return false;
  }

  private void addSteps() {
    if (acceptsOptions(false)) {
      require("--cluster-id");
      require("--steps");
    }
    steps(Cluster.UNKNOWN);
  }

  private void createCluster() {
    if (acceptsOptions(true)) {
      require("--release-label", "--ami-version");
      require("--instance-type", "--instance-groups", "--instance-fleets");
    }
    for (String[] pair : EXCLUSIVE) {
      if (options.has(pair[0]) && options.has(pair[1])) {
        Span second = options.all(pair[1]).get(0).flag().site();
        refuse(second, pair[0] + " and " + pair[1] + " exclude each other", null);
      }
    }
    List<Text> words = options.values("--applications");
    List<Node> applications = values.list(words);
    Set<String> installed = new HashSet<>();
    List<Setting> settings = new ArrayList<>();
    boolean allKnown = !options.isOpen() && applications.size() >= words.size();
    for (Node application : applications) {
      Text name = Values.text(application.get("Name"));
      allKnown &= name == null || name.isKnown();
      installed.add(name == null ? "" : name.string().toLowerCase(Locale.ROOT));
      for (Text arg : Values.words(application.get("Args"))) {
        if (arg.string().startsWith("--hive-site=")) {
          settings.add(Cluster.siteFile(arg.slice("--hive-site=".length())));
        }
      }
    }
    Text configurations = options.value("--configurations");
    if (configurations != null) {
      settings.addAll(configurations(configurations));
    }
    for (Text type : steps(new Cluster(version(), settings))) {
      String needed = type.string().toLowerCase(Locale.ROOT);
      if (allKnown
          && List.of("hive", "pig", "impala").contains(needed)
          && !installed.contains(needed)) {
        refuse(
            type.site(), "the cluster would not have " + type, "add --applications Name=" + type);
      } else if (needed.equals("impala") && options.has("--release-label")) {
        refuse(type.site(), "no release with a label runs Impala steps", null);
      }
    }
  }

  private @Nullable HiveVersion version() {
    Text label = options.value("--release-label");
    if (label != null) {
      return EmrReleases.hiveVersion(label.string());
    }
    return options.has("--ami-version") ? HiveVersion.LEGACY : null;
  }

  private List<Setting> configurations(Text word) {
    Node list = null;
    if (!AwsValues.isShorthand(word)) {
      list = values.one(word);
    } else if (word.isKnown() && !word.string().startsWith("http")) {
      refuse(word.site(), "--configurations takes JSON or file://", null);
    }
    return list == null
        ? List.of(Cluster.siteFile(Text.unknown("--configurations", word.site())))
        : Values.hiveSite(list);
  }

  /** Reads the steps, and returns the Type of each. */
  private List<Text> steps(Cluster cluster) {
    List<AwsOptions.Given> given = options.all("--steps");
    for (int i = 1; i < given.size(); i++) {
      found.report(
          Diagnostic.error(RuleId.BAD_STEP, given.get(i).flag().site(), "--steps is given again")
              .withEffect("the AWS CLI sends only the last one's steps, and says nothing")
              .withHelp("list all the steps after one --steps, with spaces between them")
              .withNote(given.get(i - 1).flag().site(), "these steps would never run"));
    }
    List<Text> words = options.values("--steps");
    List<Node> steps = values.list(words);
    if (steps.size() > MAX_STEPS) {
      found.badStep(steps.get(MAX_STEPS).span(), "EMR takes at most 256 steps at once", null);
    }
    List<Text> types = new ArrayList<>();
    for (Node step : steps) {
      Text type = CliStep.read(step, AwsValues.isShorthand(words.get(0)), cluster, found);
      if (type != null) {
        types.add(type);
      }
    }
    return types;
  }

  /** Reports the first word that fits no option; false if there is one, or there may be more. */
  private boolean acceptsOptions(boolean stillGrowing) {
    if (options.isOpen() || options.rest().isEmpty()) {
      return !options.isOpen();
    }
    Text word = options.rest().get(0);
    String typed = word.string().split("=", 2)[0];
    String near = NearName.among(options.names(), typed);
    if (!typed.startsWith("--")) {
      refuse(word.site(), "this word belongs to no option", "quote a value that holds a space");
    } else if (near == null && stillGrowing) {
      String message = "the AWS CLI has no option " + typed + ", unless it is a very new one";
      found.report(Diagnostic.warning(RuleId.BAD_STEP, word.site(), message));
    } else {
      refuse(word.site(), "there is no option " + typed, near == null ? null : "write " + near);
    }
    return false;
  }

  private void require(String... oneOf) {
    if (List.of(oneOf).stream().noneMatch(options::has)) {
      refuse(operation, String.join(" or ", oneOf) + " is missing", null);
    }
  }

  private void refuse(Span place, String cause, @Nullable String help) {
    new Refusal(place, cause, help).report(found, true);
  }
}
