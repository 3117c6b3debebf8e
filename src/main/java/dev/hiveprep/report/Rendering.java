package dev.hiveprep.report;

import java.nio.file.Path;
import java.util.List;

/**
 * A script with its values in place.
 *
 * @param script to be submitted only if the report has passed
 * @param sources the files that it was made from
 */
public record Rendering(String script, Report report, List<Path> sources) {}
