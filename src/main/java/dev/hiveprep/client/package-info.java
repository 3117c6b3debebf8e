/** The Hive CLI and Beeline: a launch goes in, the steps that they execute come out. */
@NullMarked
package dev.hiveprep.client;

import org.jspecify.annotations.NullMarked;
