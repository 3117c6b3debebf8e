/** What a job found, and the formats that it is printed in. */
@NullMarked
package dev.hiveprep.report;

import org.jspecify.annotations.NullMarked;
