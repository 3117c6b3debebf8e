/** The Maven goals: thin adapters over {@link dev.hiveprep.HivePrep}. */
@NullMarked
package dev.hiveprep.maven;

import org.jspecify.annotations.NullMarked;
