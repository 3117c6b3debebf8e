/** Applies fixes to files without losing anything. */
@NullMarked
package dev.hiveprep.fix;

import org.jspecify.annotations.NullMarked;
