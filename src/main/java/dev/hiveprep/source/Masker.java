package dev.hiveprep.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hides secrets in what is about to be shown: those of a job, and those of the files it points
 * into.
 */
public final class Masker {
  private static final String MASK = "****";

  private static final String STAND_IN = "|\\$(\\d|[A-Z_]+|\\{.*}|\\(.*\\))|\\{\\{.*}}";

  private final Map<List<String>, MaskedFile> files = new HashMap<>();
  private final Map<String, SecretValues> substitutedByFile = new HashMap<>();
  private final SecretValues substituted;
  private final SecretValues foldedValues;
  private final MultiStringSearch telltales;

  private static final class MaskedFile {
    final BitSet secret;
    @Nullable SourceFile copy;

    MaskedFile(SourceFile file) {
      secret = SecretFinder.find(file.content());
    }
  }

  /** The secrets that are written out in the files are hidden in all other text too. */
  public Masker(Secrets known, Collection<SourceFile> shown) {
    Secrets all = new Secrets();
    all.addAll(known);
    for (SourceFile file : shown) {
      BitSet secret = files.containsKey(keyOf(file)) ? new BitSet() : masked(file).secret;
      for (int i = secret.nextSetBit(0); i >= 0; i = secret.nextSetBit(secret.nextClearBit(i))) {
        all.addLiteral(file.content().substring(i, secret.nextClearBit(i)));
      }
    }
    List<String> values = new ArrayList<>();
    for (Map.Entry<String, Set<String>> file : all.substituted().entrySet()) {
      substitutedByFile.put(file.getKey(), new SecretValues(file.getValue()));
      values.addAll(file.getValue());
    }
    substituted = new SecretValues(values);
    values.replaceAll(value -> value.toLowerCase(Locale.ROOT));
    foldedValues = new SecretValues(values);
    telltales = new MultiStringSearch(all.telltales());
  }

  /** For messages about a command line. */
  public static Masker forCommand(List<String> words) {
    Secrets secrets = new Secrets();
    secrets.addInArguments(CommandWords.of(words), false);
    return new Masker(secrets, List.of());
  }

  /** The file with asterisks for its secrets, and with every character where it was. */
  public SourceFile file(SourceFile file) {
    MaskedFile masked = masked(file);
    if (masked.copy == null) {
      telltales.mark(file.content(), masked.secret);
      // A remote file is named by its URI, which may hold a key.
      String name = file.path() == null ? message(file.name()) : file.name();
      masked.copy =
          masked.secret.isEmpty() && name.equals(file.name())
              ? file
              : file.with(name, SecretFinder.starred(file.content(), masked.secret));
    }
    return masked.copy;
  }

  public Span span(Span span) {
    return file(span.file()).span(span.start(), span.end());
  }

  /** A sentence of ours, which may quote users' text. */
  public String message(String message) {
    return message(message, List.of());
  }

  /** A sentence about these places. It may quote a secret of theirs in part, or a short one. */
  public String message(String message, List<Span> places) {
    BitSet secret = new BitSet();
    int start = 0;
    // Over a whole sentence, prose would be taken for a value.
    for (String word : message.split(" ", -1)) {
      if ((word.contains("=") || word.contains("@"))
          && !word.contains("=VALUE")
          && !word.contains("=" + SecretValues.CUT)) {
        SecretFinder.copy(SecretFinder.find(word), start, secret);
      }
      start += word.length() + 1;
    }
    for (Span place : places) {
      SecretValues values = substitutedByFile.get(place.file().name());
      if (values != null) {
        values.mark(message, secret);
        if (place.file().content().startsWith("${", place.start())) {
          values.markWords(message, secret);
        }
      }
      markSecretsAt(place, message, secret);
    }
    return replaced(message, secret);
  }

  /** Users' text with its values in place, such as a statement or a path. */
  public String text(String text) {
    return withValuesReplaced(text, SecretFinder.find(text));
  }

  /** The name of a table, which Hive folds to lower case. */
  public String name(String name) {
    BitSet secret = SecretFinder.find(name);
    foldedValues.mark(name, secret);
    return withValuesReplaced(name, secret);
  }

  /** The value of a variable or a setting. */
  public String value(String name, String value) {
    if (SecretNames.isSecret(name) && !value.matches(STAND_IN)) {
      return MASK;
    }
    String lead = name.endsWith("=") ? name : name + "=";
    BitSet given = new BitSet();
    telltales.mark(lead + value, given);
    BitSet secret = given.get(lead.length(), lead.length() + value.length());
    secret.or(SecretFinder.find(value));
    return withValuesReplaced(value, secret);
  }

  public List<String> arguments(List<String> words, boolean beeline) {
    BitSet secret = SecretFinder.findInWords(words, beeline);
    telltales.mark(String.join(" ", words), secret);
    List<String> masked = new ArrayList<>();
    int start = 0;
    for (String word : words) {
      masked.add(withValuesReplaced(word, secret.get(start, start + word.length())));
      start += word.length() + 1;
    }
    return masked;
  }

  private MaskedFile masked(SourceFile file) {
    return files.computeIfAbsent(keyOf(file), key -> new MaskedFile(file));
  }

  /** Two files of one name may differ, as before and after a fix. */
  private static List<String> keyOf(SourceFile file) {
    return List.of(file.name(), file.content());
  }

  private void markSecretsAt(Span place, String message, BitSet secret) {
    file(place.file());
    BitSet hidden = masked(place.file()).secret;
    int from = hidden.nextSetBit(Math.max(place.start() - 1, 0));
    while (from >= 0 && from <= place.end()) {
      int start = hidden.previousClearBit(from) + 1;
      int end = hidden.nextClearBit(from);
      SecretValues value = new SecretValues(List.of(place.file().content().substring(start, end)));
      value.mark(message, secret);
      if (start <= place.start() + 1 || end >= place.end()) {
        value.markWords(message, secret);
      }
      from = hidden.nextSetBit(end);
    }
  }

  private String withValuesReplaced(String text, BitSet secret) {
    substituted.mark(text, secret);
    return replaced(text, secret);
  }

  private String replaced(String text, BitSet secret) {
    telltales.mark(text, secret);
    StringBuilder masked = new StringBuilder();
    int done = 0;
    for (int i = secret.nextSetBit(0); i >= 0; i = secret.nextSetBit(done)) {
      masked.append(text, done, i).append(MASK);
      done = secret.nextClearBit(i);
    }
    return done == 0 ? text : masked.append(text, done, text.length()).toString();
  }
}
