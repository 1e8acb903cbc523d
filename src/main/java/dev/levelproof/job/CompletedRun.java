package dev.levelproof.job;

import java.nio.file.Path;

/** A run that is stored, and the page of its report. */
public record CompletedRun(long id, Path report) {}
