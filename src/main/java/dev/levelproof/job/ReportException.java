package dev.levelproof.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;

/** The report's folder cannot be written. The report that was there stays. */
public final class ReportException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    ReportException(Path folder, IOException cause) {
        this("cannot write the report to " + folder, cause);
    }

    private ReportException(String message, IOException cause) {
        super(message, cause);
    }

    @Override
    public synchronized IOException getCause() {
        return Objects.requireNonNull(super.getCause());
    }

    /** The same failure, with the news that the results are safe. */
    ReportException afterStoring(long runId) {
        return new ReportException(
                "run " + runId + " is stored for 'levelproof report', but this command " + getMessage(), getCause());
    }
}
