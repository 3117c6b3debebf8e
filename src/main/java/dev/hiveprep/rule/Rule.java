package dev.hiveprep.rule;

import dev.hiveprep.source.Text;

/** One rule at work on one launch. It reports to its {@link Review}. */
interface Rule {
  default void enter(Text script) {}

  default void check(Statement statement) {}

  default void finish() {}
}
