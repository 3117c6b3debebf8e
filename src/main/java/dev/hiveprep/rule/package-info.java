/** The rules, each of which reads the steps of a session. */
@NullMarked
package dev.hiveprep.rule;

import org.jspecify.annotations.NullMarked;
