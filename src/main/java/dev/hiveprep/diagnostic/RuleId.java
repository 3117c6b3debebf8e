package dev.hiveprep.diagnostic;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Every kind of finding. Each has a page of its id's name in docs/rules. */
public enum RuleId {
  UNRESOLVED_VARIABLE,
  WRONG_NAMESPACE,
  USE_BEFORE_SET,
  RECURSIVE_VARIABLE,
  OVERRIDDEN_VARIABLE,
  UNDECLARED_PARAMETER,
  UNUSED_VARIABLE,
  MALFORMED_REFERENCE,
  ANGLE_REFERENCE,
  UNQUOTED_VALUE,
  QUOTE_CLASH,
  SET_IS_TEXT,
  SUSPICIOUS_VALUE,
  MISSING_SEMICOLON,
  COMMENT_HAZARD,
  CLIENT_MISMATCH,
  CONFUSABLE_CHARACTER,
  BAD_ENCODING,
  MISSING_FILE,
  RECURSIVE_SOURCE,
  INVALID_SETTING,
  SYNTAX_ERROR,
  BAD_ARGUMENT,
  BAD_STEP,
  SHELL_EXPANSION,
  FILTERED_VARIABLE,
  UNCHECKED,
  UNUSED_SUPPRESSION;

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

  public String id() {
    return id;
  }

  public static @Nullable RuleId withId(String id) {
    for (RuleId rule : values()) {
      if (rule.id.equals(id)) {
        return rule;
      }
    }
    return null;
  }
}
