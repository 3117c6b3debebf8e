package dev.hiveprep.report;

import org.jspecify.annotations.Nullable;

/**
 * A script with its values in place.
 *
 * @param script null if it could not be read. Submit it only if the report has passed
 */
public record Rendering(@Nullable String script, Report report) {}
