/** The HiveQL lexer and parser, and Hive's versions. */
@NullMarked
package dev.hiveprep.syntax;

import org.jspecify.annotations.NullMarked;
