package dev.hiveprep.report;

/** How much a job checked, and how much it left out. */
public record Counts(
    int scripts,
    int launches,
    int launchesNotFollowed,
    int sqlFilesPassedOver,
    int hiddenByBaseline) {}
