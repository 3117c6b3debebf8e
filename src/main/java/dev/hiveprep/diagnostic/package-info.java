/** Findings, their severities and their fixes. */
@NullMarked
package dev.hiveprep.diagnostic;

import org.jspecify.annotations.NullMarked;
