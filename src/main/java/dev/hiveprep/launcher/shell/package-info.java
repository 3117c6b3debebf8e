/** Shell scripts: a parser, and an evaluator that runs nothing. */
@NullMarked
package dev.hiveprep.launcher.shell;

import org.jspecify.annotations.NullMarked;
