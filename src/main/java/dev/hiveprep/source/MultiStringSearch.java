package dev.hiveprep.source;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Searches a text for many strings at once, in time that does not grow with their number. */
final class MultiStringSearch {
  private static final int PREFIX = 3;
  private static final int HASHES = 1 << 14;

  private final Map<String, Integer> leads;
  private final Map<String, Set<Integer>> lengths = new HashMap<>();
  private final boolean[] prefixHashes = new boolean[HASHES];

  /** Takes each string with the number of characters at its start that are not secret. */
  MultiStringSearch(Map<String, Integer> leads) {
    this.leads = leads;
    for (String telltale : leads.keySet()) {
      if (telltale.length() >= PREFIX) {
        prefixHashes[hashAt(telltale, 0)] = true;
        lengths
            .computeIfAbsent(telltale.substring(0, PREFIX), prefix -> new HashSet<>())
            .add(telltale.length());
      }
    }
  }

  private static int hashAt(String text, int at) {
    return ((text.charAt(at) * 31 + text.charAt(at + 1)) * 31 + text.charAt(at + 2)) % HASHES;
  }

  void mark(String text, BitSet secret) {
    for (int i = 0, last = lengths.isEmpty() ? -1 : text.length() - PREFIX; i <= last; i++) {
      if (!prefixHashes[hashAt(text, i)]) {
        continue;
      }
      for (int length : lengths.getOrDefault(text.substring(i, i + PREFIX), Set.of())) {
        Integer lead = i + length > text.length() ? null : leads.get(text.substring(i, i + length));
        if (lead != null) {
          secret.set(i + lead, i + length);
        }
      }
    }
  }
}
