/** Builds the typed tree from a statement's parse. */
@NullMarked
package dev.hiveprep.syntax.builder;

import org.jspecify.annotations.NullMarked;
