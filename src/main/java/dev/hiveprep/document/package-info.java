/** JSON, YAML, XML and properties files, read into trees that keep every place. */
@NullMarked
package dev.hiveprep.document;

import org.jspecify.annotations.NullMarked;
