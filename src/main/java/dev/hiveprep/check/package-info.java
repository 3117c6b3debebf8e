/** The jobs behind the entry point: they plan launches, run them and gather the findings. */
@NullMarked
package dev.hiveprep.check;

import org.jspecify.annotations.NullMarked;
