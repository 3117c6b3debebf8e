package dev.hiveprep.workspace;

import dev.hiveprep.launcher.jinja.Jinja;
import dev.hiveprep.launcher.jinja.TemplateFault;
import dev.hiveprep.source.Text;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Consumer;

/** Takes the Jinja templates of one launch through their variants, all in step. */
public final class TemplateVariants {
  /** By the text that stands for each template as a whole. */
  private final IdentityHashMap<Text, Jinja> templates = new IdentityHashMap<>();

  private final Consumer<TemplateFault> faults;
  private int variant = -1;

  TemplateVariants(Consumer<TemplateFault> faults) {
    this.faults = faults;
  }

  /** Gives the text with each tag and block as an unknown value. */
  Text masked(Text text, Set<String> kept) {
    if (!text.mayHoldAny("{}") || !Jinja.mayBeIn(text.string())) {
      return text;
    }
    Jinja template = Jinja.of(text, kept);
    Text masked = template.masked();
    template.faults().forEach(faults);
    templates.put(masked, template);
    return masked;
  }

  /** Moves on, and is false after the last. Until the first call, every block is unknown. */
  public boolean next() {
    variant++;
    for (Jinja template : templates.values()) {
      if (variant < template.variants()) {
        return true;
      }
    }
    return variant == 0;
  }

  public boolean isPastFirst() {
    return variant > 0;
  }

  /** What a script is in the variant at hand. */
  public Text current(Text script) {
    Jinja template = variant < 0 || templates.isEmpty() ? null : templates.get(script);
    return template == null ? script : template.variant(Math.min(variant, template.variants() - 1));
  }
}
