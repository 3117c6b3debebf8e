/** Files, places in them, and text that remembers where each character came from. */
@NullMarked
package dev.hiveprep.source;

import org.jspecify.annotations.NullMarked;
