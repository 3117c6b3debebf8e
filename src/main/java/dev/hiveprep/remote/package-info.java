/** Scripts that lie on S3. */
@NullMarked
package dev.hiveprep.remote;

import org.jspecify.annotations.NullMarked;
