package dev.hiveprep.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The secret values that a job has come across, so that a {@link Masker} can hide them where no
 * name gives them away. Any thread may add to it.
 */
public final class Secrets {
  /** A shorter value is too likely to stand elsewhere by chance. */
  static final int DISTINCT_LENGTH = 6;

  private static final int LEAD = 16;
  private static final int NEAR = 1000;

  /** Text that gives a secret away, and how many characters at its start are not secret. */
  private final Map<String, Integer> telltales = new HashMap<>();

  /** By file, the values that references carry from it or into it. */
  private final Map<String, Set<String>> substituted = new HashMap<>();

  /** Notes what is secret in a text, and where each part of that was written. */
  public void addIn(Text text) {
    Piece[] pieces = text.pieces();
    // What one file holds word for word, a masker finds there by itself.
    if (pieces.length > 1 || pieces[0].expansion() != null || pieces[0].secret()) {
      add(text, SecretFinder.find(text.string()));
    }
  }

  /** The same for a command's arguments. */
  public void addInArguments(List<Text> arguments, boolean beeline) {
    List<String> words = new ArrayList<>();
    for (Text argument : arguments) {
      words.add(argument.string());
    }
    BitSet secret =
        beeline ? SecretFinder.findInWords(words, true) : SecretFinder.findInWords(words);
    int start = 0;
    for (Text argument : arguments) {
      add(argument, secret.get(start, start + argument.length()));
      start += argument.length() + 1;
    }
  }

  /**
   * Notes a variable that a script which can't be read may use as a secret. Its value may as well
   * be a common word, so it is hidden only where it is given.
   */
  public void addDoubtful(String name, Text value) {
    addDoubtfulAfter(name + "=", value);
  }

  private synchronized void addDoubtfulAfter(String lead, Text value) {
    if (value.isKnown() && !Forms.HARMLESS.matcher(value.string()).matches()) {
      telltales.putIfAbsent(lead + value.string(), lead.length());
      for (Piece piece : value.pieces()) {
        addPlace(piece.written());
      }
    }
  }

  /** The same for each variable on the line of a fault, which may have kept it from its script. */
  public void addDoubtfulAround(Span fault) {
    Span line = fault.file().line(fault.line());
    int from = Math.max(line.start(), fault.start() - NEAR);
    Matcher pair =
        Forms.PAIR
            .matcher(fault.file().content())
            .region(from, Math.min(line.end(), fault.start() + NEAR));
    while (pair.find()) {
      if (pair.group("flag") != null || pair.start() == fault.start()) {
        addDoubtfulAfter(
            pair.group("lead"), Text.of(fault.file().span(pair.start("value"), pair.end("value"))));
      }
    }
  }

  void addAll(Secrets others) {
    Map<String, Integer> more = others.telltales();
    Map<String, Set<String>> values = others.substituted();
    synchronized (this) {
      telltales.putAll(more);
      for (Map.Entry<String, Set<String>> file : values.entrySet()) {
        substitutedIn(file.getKey()).addAll(file.getValue());
      }
    }
  }

  synchronized Map<String, Integer> telltales() {
    return new HashMap<>(telltales);
  }

  synchronized Map<String, Set<String>> substituted() {
    return new HashMap<>(substituted);
  }

  /** Notes a value that stands in a secret's place, unless it looks like code. */
  synchronized void addLiteral(String value) {
    for (String line : value.lines().toList()) {
      String bare = line.strip();
      if (bare.length() >= DISTINCT_LENGTH && !Forms.CODE.matcher(bare).matches()) {
        telltales.put(bare, 0);
      }
    }
  }

  private void add(Text text, BitSet secret) {
    int start = 0;
    for (Piece piece : text.pieces()) {
      int end = start + piece.length();
      if (piece.secret()) {
        secret.set(start, end);
      }
      int from = piece.unknown() == null ? secret.nextSetBit(start) : -1;
      while (from >= 0 && from < end) {
        int to = Math.min(secret.nextClearBit(from), end);
        add(text.string().substring(from, to), piece.slice(from - start, to - start));
        from = secret.nextSetBit(to);
      }
      start = end;
    }
  }

  private synchronized void add(String value, Piece piece) {
    if (Forms.NO_SECRET.matcher(value).matches()) {
      return;
    }
    Span written = piece.written();
    addPlace(written);
    addLiteral(value);
    Expansion expansion = piece.expansion();
    if (expansion != null) {
      substitutedIn(written.file().name()).add(value);
      substitutedIn(expansion.site().file().name()).add(value);
    }
  }

  private void addPlace(Span written) {
    int from = Math.max(written.start() - LEAD, written.file().line(written.line()).start());
    if (written.start() > from) {
      telltales.putIfAbsent(
          written.file().content().substring(from, written.end()), written.start() - from);
    }
  }

  private Set<String> substitutedIn(String file) {
    return substituted.computeIfAbsent(file, name -> new HashSet<>());
  }

  private static final class Forms {
    static final Pattern NO_SECRET =
        Pattern.compile("(?i)[\\s'\"*]*(true|false|null|none|\\$\\{.*})?[\\s'\"]*");

    /**
     * A switch, a small number, a date, a path or a stand-in. A key in Base64 may start with a
     * slash.
     */
    static final Pattern HARMLESS =
        Pattern.compile(
            "(?i)['\"]?(?:true|false|.?|-?\\d{1,3}|(?:19|20)\\d\\d(?:[-/]?[01]\\d[-/:.T \\d]*)?"
                + "|(?![\\w/+]{40,}=*$)(?:\\w+:/|\\.{0,2}/).*|\\$[{(].*|\\{\\{.*)['\"]?");

    static final Pattern PAIR =
        Pattern.compile(
            "(?<flag>(?:-d|define|hivevar|hiveconf)['\",\\s=]{1,9})?\\b(?<lead>\\w++ ?= ?)['\"]?(?<value>[^\\s'\",\\]]+)");
    static final Pattern CODE =
        Pattern.compile(
            "['\"]?\\$[\\w({].*|[a-z_]+\\.[a-z_]+|[\\w.]+[(\\[].*|\\{\\{.*|\\*+|pass(word|wd)|secret|(?i:string|bigint|double|boolean|varchar|decimal|timestamp)\\b.*");
  }
}
