package dev.hiveprep.job.run;

import dev.hiveprep.client.session.Session;
import dev.hiveprep.rule.Rule;
import java.util.List;

/**
 * Those who follow a run beside the usual rules.
 *
 * @param listeners hear each step of the session
 * @param readers get the facts of each statement, as the rules do
 * @param withRules false for a run that is only split and substituted, and has no findings
 */
public record Observers(List<Session.Listener> listeners, List<Rule> readers, boolean withRules) {
  public static final Observers NONE = new Observers(List.of(), List.of(), true);

  public static Observers of(Session.Listener listener) {
    return new Observers(List.of(listener), List.of(), true);
  }

  public static Observers inPlaceOfRules(Session.Listener listener) {
    return new Observers(List.of(listener), List.of(), false);
  }

  public static Observers of(Session.Listener listener, Rule reader) {
    return new Observers(List.of(listener), List.of(reader), true);
  }
}
