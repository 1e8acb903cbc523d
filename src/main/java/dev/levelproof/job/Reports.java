package dev.levelproof.job;

import dev.levelproof.level.rule.Rule;
import dev.levelproof.report.html.HtmlReport;
import dev.levelproof.store.Run;
import dev.levelproof.store.database.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Writes the HTML reports of stored runs to a folder.
 *
 * @param rules the catalogue, which the report quotes
 */
public record Reports(Path folder, List<Rule> rules) {

    /**
     * Writes a run's report, and returns its page.
     *
     * @throws ReportException if the folder cannot be written; the report that was there stays
     */
    public Path write(Database database, Run run) {
        return write(database, run, () -> false, message -> {});
    }

    Path write(Database database, Run run, BooleanSupplier stopping, Consumer<String> messages) {
        try {
            StoredRunView view = new StoredRunView(database, run, rules, stopping);
            view.lostLevels().ifPresent(messages);
            return HtmlReport.write(view, folder);
        } catch (IOException e) {
            throw new ReportException(folder, e);
        } catch (UncheckedIOException e) {
            throw new ReportException(folder, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Fails before a night's work, and not after it, where that can be told. */
    void checkWritable() {
        try {
            if (!Files.isWritable(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))) {
                throw new AccessDeniedException(folder.toString());
            }
        } catch (IOException e) {
            throw new ReportException(folder, e);
        }
    }
}
