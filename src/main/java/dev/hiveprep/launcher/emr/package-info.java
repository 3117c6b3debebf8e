/** Amazon EMR: the AWS CLI's commands, the old Ruby client, and steps in documents. */
@NullMarked
package dev.hiveprep.launcher.emr;

import org.jspecify.annotations.NullMarked;
