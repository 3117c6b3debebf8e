/** Oozie workflows and their job properties. */
@NullMarked
package dev.hiveprep.launcher.oozie;

import org.jspecify.annotations.NullMarked;
