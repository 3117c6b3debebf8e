/** Whatever starts a Hive client: one reader a format, each giving launches. */
@NullMarked
package dev.hiveprep.launcher;

import org.jspecify.annotations.NullMarked;
