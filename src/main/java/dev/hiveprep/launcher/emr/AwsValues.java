package dev.hiveprep.launcher.emr;

import dev.hiveprep.diagnostic.NearName;
import dev.hiveprep.document.DocumentException;
import dev.hiveprep.document.DocumentNode;
import dev.hiveprep.document.Json;
import dev.hiveprep.document.Yaml;
import dev.hiveprep.launcher.LaunchCollector;
import dev.hiveprep.launcher.Words;
import dev.hiveprep.source.InputException;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an option's value in the AWS CLI's three forms, and reports what the CLI would refuse. */
final class AwsValues {
  private static final String FILE = "file://";

  private final LaunchCollector found;

  AwsValues(LaunchCollector found) {
    this.found = found;
  }

  static boolean isShorthand(Text word) {
    return !isJson(word) && !word.string().startsWith(FILE);
  }

  /** The items of a list option, less those that can't be read. The first word picks the form. */
  List<DocumentNode> list(List<Text> words) {
    if (words.isEmpty()) {
      return List.of();
    }
    Text first = words.get(0);
    if (words.size() == 1 && !isShorthand(first) && !first.string().strip().startsWith("{")) {
      DocumentNode all = one(first);
      if (all != null && !(all instanceof DocumentNode.Sequence)) {
        refuse(all.span(), "the file must hold a list", "put [ and ] around it");
      }
      return all instanceof DocumentNode.Sequence list ? list.items() : List.of();
    }
    List<DocumentNode> items = new ArrayList<>();
    // An unknown word may hold an option, to which the words after it belong.
    boolean open = false;
    for (Text word : words) {
      open |= Words.startsUnknown(word);
      boolean allKnown = !open && word.isKnown();
      DocumentNode item = null;
      if (isJson(first) ? word.string().strip().startsWith("{") : isShorthand(word)) {
        item = one(word, allKnown);
      } else {
        String help = "give one file, one JSON list, JSON objects alone or shorthand alone";
        new AwsCliRefusal(word.site(), "these forms can't be mixed", help).report(found, allKnown);
      }
      if (item != null) {
        items.add(item);
      } else if (!open) {
        // A broken word is most often half a step, and so is the word before or after it.
        return items.subList(0, Math.max(items.size() - 1, 0));
      }
    }
    return items;
  }

  /** Reports what the CLI refuses whatever the unknown values are. */
  void refuse(Span place, String cause, @Nullable String help) {
    new AwsCliRefusal(place, cause, help).report(found, true);
  }

  void require(AwsOptions options, Span operation, String... oneOf) {
    if (Stream.of(oneOf).noneMatch(options::has)) {
      refuse(operation, String.join(" or ", oneOf) + " is missing", null);
    }
  }

  /** Reports the first word that fits no option; false if there is one, or there may be more. */
  boolean acceptsOptions(AwsOptions options, boolean stillGrowing) {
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
      found.doubtfulStep(word.site(), message, null);
    } else {
      refuse(word.site(), "there is no option " + typed, near == null ? null : "write " + near);
    }
    return false;
  }

  /** The value of {@code --cli-input-yaml}; null if it can't be read. */
  @Nullable DocumentNode yaml(Text word) {
    if (isJson(word)) {
      return one(word);
    }
    try {
      if (word.string().startsWith(FILE)) {
        SourceFile file = file(word.slice(FILE.length()));
        return file == null ? null : Yaml.read(file);
      } else if (found.isDryRun()) {
        return Yaml.read(SourceFile.inMemory("--cli-input-yaml", word.string()));
      }
      found.unchecked(
          word.site(), "YAML in a launcher is read only from a file://, so this is not checked");
    } catch (DocumentException e) {
      found.broken("YAML", e);
    } catch (AwsCliRefusal refusal) {
      refusal.report(found, word.isKnown());
    }
    return null;
  }

  /** One value; null if it can't be read. */
  @Nullable DocumentNode one(Text word) {
    return one(word, word.isKnown());
  }

  private @Nullable DocumentNode one(Text word, boolean allKnown) {
    try {
      if (word.string().startsWith(FILE)) {
        return json(file(word.slice(FILE.length())));
      }
      return isJson(word) ? Json.read(word) : Shorthand.read(word);
    } catch (DocumentException e) {
      new AwsCliRefusal(e.span(), "it is not valid JSON: " + e.reason(), null)
          .report(found, allKnown);
    } catch (AwsCliRefusal refusal) {
      refusal.report(found, allKnown);
    }
    return null;
  }

  private @Nullable SourceFile file(Text path) throws AwsCliRefusal {
    SourceFile file = found.isDryRun() ? fileOfDryRun(path) : found.find(path);
    if (file == null) {
      found.unchecked(path.site(), "the file " + path + " was not found, so it is not checked");
    }
    return file;
  }

  private @Nullable DocumentNode json(@Nullable SourceFile file) {
    try {
      return file == null ? null : Json.read(Text.of(file));
    } catch (DocumentException e) {
      found.broken("JSON", e);
      return null;
    }
  }

  private SourceFile fileOfDryRun(Text path) throws AwsCliRefusal {
    String name = path.string();
    try {
      return found.read(
          name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
    } catch (InputException e) {
      throw new AwsCliRefusal(path.site(), e.getMessage(), null);
    }
  }

  private static boolean isJson(Text word) {
    String chars = word.string().strip();
    return chars.startsWith("[") || chars.startsWith("{");
  }
}
