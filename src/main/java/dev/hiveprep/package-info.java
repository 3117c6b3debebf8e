/** The Java API of hiveprep. Start at {@link dev.hiveprep.HivePrep}. */
@NullMarked
package dev.hiveprep;

import org.jspecify.annotations.NullMarked;
