/** What the user asks for: the options of one job, and the project's .hiveprep.yaml. */
@NullMarked
package dev.hiveprep.config;

import org.jspecify.annotations.NullMarked;
