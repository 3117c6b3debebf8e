/** The command line: a thin adapter over {@link dev.hiveprep.HivePrep}. */
@NullMarked
package dev.hiveprep.cli;

import org.jspecify.annotations.NullMarked;
