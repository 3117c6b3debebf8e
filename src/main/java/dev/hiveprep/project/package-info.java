/** Finding scripts and launchers, and following the paths that they name. */
@NullMarked
package dev.hiveprep.project;

import org.jspecify.annotations.NullMarked;
