package dev.hiveprep.launcher.emr;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.RuleId;
import dev.hiveprep.launcher.Cluster;
import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.Setting;
import dev.hiveprep.source.Text;
import dev.hiveprep.syntax.HiveVersion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a command of {@code elastic-mapreduce}, the client that came before the AWS CLI. */
final class RubyClient {
  private static final Set<String> HIVE_STEPS =
      Set.of("--hive-script", "--hive-interactive", "--hive-site");
  private static final Set<String> OTHER_STEPS =
      Set.of(
          "--jar",
          "--stream",
          "--script",
          "--pig-script",
          "--pig-interactive",
          "--json",
          "--bootstrap-action",
          "--enable-debugging",
          "--resize-jobflow");
  private static final Set<String> STEP_OPTIONS =
      Set.of("--args", "--arg", "--step-name", "--step-action", "--hive-versions");

  /** The Hadoop version, and then the AMI versions, that each Hive version was offered with. */
  private static final Map<String, List<String>> OFFERED =
      Map.of(
          "0.4", List.of("0.18"),
          "0.5", List.of("0.20", "1.0"),
          "0.7", List.of("0.20", "1.0"),
          "0.7.1", List.of("0.20", "1.0", "2.0"),
          "0.7.1.1", List.of("0.20.205", "2.0"),
          "0.7.1.2", List.of("0.20.205", "2.0"),
          "0.7.1.3", List.of("0.20.205", "2.0"),
          "0.7.1.4", List.of("0.20.205", "2.0"));

  /** A step option, with the options that attach to it. */
  private record Step(Text flag, List<Text> args, Map<String, Text> options) {
    boolean is(String option) {
      return flag.string().equals(option);
    }
  }

  private final LaunchCollector found;
  private final List<Step> steps = new ArrayList<>();
  private final Map<String, Text> global = new HashMap<>();
  private final List<Setting> settings = new ArrayList<>();
  private @Nullable Step lastHiveStep;
  private boolean open;

  private RubyClient(LaunchCollector found) {
    this.found = found;
  }

  static void read(List<Text> words, LaunchCollector found) {
    if (words.stream().anyMatch(word -> StepDocument.mentionsHive(word.string()))
        || found.isDryRun()) {
      RubyClient command = new RubyClient(found);
      command.readOptions(words);
      command.steps.forEach(command::finish);
    }
  }

  private void readOptions(List<Text> words) {
    for (int i = 1; i < words.size(); i++) {
      Text word = words.get(i);
      if (!word.string().startsWith("-")) {
        passOver(word);
        continue;
      }
      int equals = word.string().indexOf('=');
      Text flag = equals < 0 ? word : word.slice(0, equals);
      Text value = equals < 0 ? null : word.slice(equals + 1);
      if (value == null && i + 1 < words.size()) {
        boolean takesAny = STEP_OPTIONS.contains(flag.string());
        value = takesAny || !words.get(i + 1).string().startsWith("-") ? words.get(++i) : null;
      }
      take(flag, value);
    }
  }

  /** An unknown word may hold any options, a step's arguments among them. */
  private void passOver(Text word) {
    if (Words.startsUnknown(word)) {
      open = true;
      if (!steps.isEmpty()) {
        steps.get(steps.size() - 1).args().add(word);
      }
    }
  }

  private void take(Text flag, @Nullable Text value) {
    String option = flag.string();
    if (HIVE_STEPS.contains(option) || OTHER_STEPS.contains(option)) {
      Step step = new Step(flag, new ArrayList<>(), new HashMap<>());
      steps.add(step);
      lastHiveStep = HIVE_STEPS.contains(option) ? step : lastHiveStep;
      if (value != null && step.is("--hive-site")) {
        settings.add(Cluster.siteFile(value));
      } else if (value != null && step.is("--json")) {
        found.unchecked(value.site(), "steps in a --json file are read only by checking that file");
      } else if (value != null) {
        step.args().add(value);
      }
    } else if (STEP_OPTIONS.contains(option) && value == null) {
      found.badStep(flag.site(), option + " needs a value", null);
    } else if (STEP_OPTIONS.contains(option) && value != null) {
      attach(flag, value);
    } else if (value != null) {
      open |= Words.startsUnknown(value);
      global.put(option, value);
    }
  }

  private void attach(Text flag, Text value) {
    String option = flag.string();
    boolean versions = option.equals("--hive-versions");
    Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
    Step step = versions ? lastHiveStep : last;
    if (step == null) {
      if (!open) {
        String after = versions ? "--hive-script, --hive-interactive or --hive-site" : "its step";
        found.badStep(flag.site(), option + " must come after " + after, "move it further right");
      }
    } else if (!option.startsWith("--arg")) {
      step.options().put(option, value);
    } else if (step.is("--hive-site") && steps.stream().anyMatch(s -> s.is("--hive-script"))) {
      found.report(
          Diagnostic.error(RuleId.BAD_STEP, flag.site(), option + " goes to --hive-site here")
              .withEffect("the script does not get these arguments")
              .withHelp("put --hive-site before --hive-script"));
    } else {
      List<Text> parts = option.equals("--arg") ? List.of(value) : Words.split(value, ",");
      int end = parts.size();
      // Ruby's split drops empty parts at the end.
      while (option.equals("--args") && end > 0 && parts.get(end - 1).length() == 0) {
        end--;
      }
      step.args().addAll(parts.subList(0, end));
    }
  }

  private void finish(Step given) {
    Text versions = given.options().get("--hive-versions");
    if (versions != null && versions.string().contains(",") && !given.is("--hive-interactive")) {
      found.badStep(versions.site(), given.flag() + " takes one Hive version, not a list", null);
    } else if (versions != null) {
      Words.split(versions, ",").forEach(this::checkOffered);
    }
    if (given.is("--hive-script")) {
      List<Text> args = new ArrayList<>(List.of(Text.at("-f", given.flag().site())));
      args.addAll(given.args());
      Text name =
          given
              .options()
              .getOrDefault("--step-name", Text.at("Run Hive Script", given.flag().site()));
      EmrStep step =
          new EmrStep(
              Words.span(args),
              name,
              given.options().get("--step-action"),
              Text.at("script-runner.jar", given.flag().site()),
              args);
      step.runAsHive(new Cluster(HiveVersion.LEGACY, settings), found);
      step.checkLimits(found);
    }
  }

  private void checkOffered(Text version) {
    List<String> offered = OFFERED.get(version.string());
    if (offered == null) {
      return;
    }
    // Hadoop and AMI versions later than this table are not judged.
    Text hadoop = global.get("--hadoop-version");
    if (hadoop != null
        && List.of("0.18", "0.20", "0.20.205").contains(hadoop.string())
        && !hadoop.string().equals(offered.get(0))) {
      String message = "Hive " + version + " does not run on Hadoop " + hadoop;
      found.badStep(version.site(), message, "write --hadoop-version " + offered.get(0));
    }
    Text ami = global.get("--ami-version");
    if (ami != null
        && offered.size() > 1
        && ami.string().matches("[12]\\.0(\\.\\d+)?")
        && !offered.contains(ami.string().substring(0, 3))) {
      String message = "Hive " + version + " is not on AMI " + ami;
      found.badStep(version.site(), message, "write --ami-version " + offered.get(1));
    }
  }
}
