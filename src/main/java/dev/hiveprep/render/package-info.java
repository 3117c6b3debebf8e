/** The preprocessor: a script with its values in place. */
@NullMarked
package dev.hiveprep.render;

import org.jspecify.annotations.NullMarked;
