package dev.hiveprep.client;

import dev.hiveprep.source.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whose account an {@code aws} command uses, and where; null for the CLI's own default. */
public record AwsAccess(@Nullable String profile, @Nullable String region) {
  public static final AwsAccess DEFAULT = new AwsAccess(null, null);

  /** Reads a command's words. */
  public static AwsAccess of(List<Text> words) {
    return new AwsAccess(last(words, "--profile"), last(words, "--region"));
  }

  private static @Nullable String last(List<Text> words, String option) {
    String value = null;
    for (int i = 0; i < words.size(); i++) {
      String[] parts = words.get(i).string().split("=", 2);
      // The CLI takes any prefix that fits one option alone; three letters do for these two.
      if (parts[0].length() >= "--pro".length() && option.startsWith(parts[0])) {
        value =
            parts.length == 2 ? parts[1] : i + 1 < words.size() ? words.get(++i).string() : value;
      }
    }
    return value == null || value.indexOf(Text.UNKNOWN) >= 0 ? null : value;
  }
}
