package dev.hiveprep.launcher.emr;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.document.DocumentNode;
import dev.hiveprep.launcher.Cluster;
import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads {@code aws emr create-cluster} and {@code add-steps}. */
final class AwsCommand {
  private static final int MAX_STEPS = 256;
  private static final String GLOBAL =
      """
      debug endpoint-url= no-verify-ssl no-paginate output= query= profile= region= version color=
      no-sign-request ca-bundle= cli-read-timeout= cli-connect-timeout= cli-binary-format=
      no-cli-pager cli-auto-prompt no-cli-auto-prompt cli-error-format=
      """;
  private static final Set<String> OUTPUTS =
      Set.of("json", "text", "table", "yaml", "yaml-stream", "off");
  private static final String ADD_STEPS = "cluster-id= steps+ execution-role-arn=";

  private final Span operation;
  private final AwsOptions options;
  private final LaunchCollector found;
  private final AwsValues values;

  private AwsCommand(Span operation, AwsOptions options, LaunchCollector found) {
    this.operation = operation;
    this.options = options;
    this.found = found;
    this.values = new AwsValues(found);
  }

  /** The words begin with {@code aws}. In a file, a command with no Hive step is left alone. */
  static void read(List<Text> words, LaunchCollector found) {
    int service = Math.max(Words.indexOf(words, "emr"), Words.indexOf(words, "emr-serverless"));
    if (service < 0 || !(found.isDryRun() || mayHoldHiveStep(words, found))) {
      return;
    }
    try {
      AwsOptions global = new AwsOptions(GLOBAL, Words.from(words, 1));
      Text output = global.value("--output");
      if (output != null && output.isKnown() && !OUTPUTS.contains(output.string())) {
        throw new AwsCliRefusal(
            output.site(), "there is no such output format", "write json or text");
      }
      List<Text> rest = global.rest();
      int first = 0;
      while (first < rest.size() && Words.startsUnknown(rest.get(first))) {
        first++;
      }
      if (first + 1 >= rest.size()) {
        return;
      }
      Span at = rest.get(first + 1).site();
      List<Text> own = Words.from(rest, first + (Words.indexOf(rest, "--") == first + 2 ? 3 : 2));
      switch (rest.get(first).string() + " " + rest.get(first + 1).string()) {
        case "emr add-steps" ->
            new AwsCommand(at, new AwsOptions(ADD_STEPS, own), found).addSteps();
        case "emr create-cluster" ->
            new AwsCommand(at, new AwsOptions(NewCluster.TABLE, own), found).createCluster();
        case "emr-serverless start-job-run" -> ServerlessJob.readCommand(at, own, found);
        default -> {}
      }
    } catch (AwsCliRefusal refusal) {
      refusal.report(found, true);
    }
  }

  private static boolean mayHoldHiveStep(List<Text> words, LaunchCollector found) {
    boolean inSteps = false;
    for (Text word : words) {
      String chars = word.string();
      if (chars.startsWith("--") && !chars.contains(",")) {
        inSteps = false;
      }
      inSteps |=
          chars.startsWith("--ste") || chars.startsWith("--job") || chars.startsWith("--cli");
      int path = chars.indexOf("file://");
      SourceFile file =
          inSteps && path >= 0 ? found.find(word.slice(path + "file://".length())) : null;
      if (inSteps && StepDocument.mentionsHive(file == null ? chars : file.content())) {
        return true;
      }
    }
    return false;
  }

  private void addSteps() {
    if (values.acceptsOptions(options, false)) {
      values.require(options, operation, "--cluster-id");
      values.require(options, operation, "--steps");
    }
    steps(Cluster.UNKNOWN);
  }

  private void createCluster() {
    if (values.acceptsOptions(options, true)) {
      values.require(options, operation, "--release-label", "--ami-version");
      values.require(
          options, operation, "--instance-type", "--instance-groups", "--instance-fleets");
    }
    NewCluster cluster = new NewCluster(options, found);
    steps(cluster.read()).forEach(cluster::checkCanRun);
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
    List<DocumentNode> steps = values.list(words);
    if (steps.size() > MAX_STEPS) {
      found.badStep(steps.get(MAX_STEPS).span(), "EMR takes at most 256 steps at once", null);
    }
    List<Text> types = new ArrayList<>();
    for (DocumentNode step : steps) {
      Text type = CliStep.read(step, AwsValues.isShorthand(words.get(0)), cluster, found);
      if (type != null) {
        types.add(type);
      }
      checkConcurrency(StepValues.text(step.get("ActionOnFailure")));
    }
    return types;
  }

  private void checkConcurrency(@Nullable Text action) {
    Text level = options.value("--step-concurrency-level");
    if (level != null
        && level.string().matches("[2-9]|[1-9]\\d+")
        && action != null
        && List.of("CANCEL_AND_WAIT", "TERMINATE_CLUSTER").contains(action.string())) {
      String message = "EMR does not allow " + action + " where steps run side by side";
      found.doubtfulStep(action.site(), message, "write CONTINUE");
    }
  }
}
