/** Namespaces, scope and substitution: a scan of plain text, blind to tokens as in Hive. */
@NullMarked
package dev.hiveprep.variable;

import org.jspecify.annotations.NullMarked;
