package dev.levelproof.cli.options;

import dev.levelproof.config.Catalogue;
import dev.levelproof.config.UsageException;
import dev.levelproof.job.Reports;
import dev.levelproof.store.database.Location;
import dev.levelproof.workflow.output.FileForm;
import dev.levelproof.workflow.output.OutputFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where the database and the report are. */
public final class DatabaseOptions {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 500,
            description = "The folder of the report, and by default of the database. Default: reports.")
    @Nullable
    Path out;

    @Option(
            names = "--db",
            paramLabel = "DB",
            order = 501,
            description = "The database: the path of an H2 file, or a JDBC URL of H2 or PostgreSQL."
                    + " Default: levelproof in --out.")
    @Nullable
    String database;

    /** Whether a flag names the database, as against the default. */
    public boolean isGiven() {
        return database != null || out != null;
    }

    public Location location() {
        return database == null ? Location.in(folder()) : Location.parse(database);
    }

    /** The location, if other machines can reach it. */
    public static Location shared(Location location) {
        if (!location.isShared()) {
            throw new UsageException(
                    "a run on several machines needs PostgreSQL; give --db jdbc:postgresql://HOST/DATABASE");
        }
        return location;
    }

    /** Claims the report's page, and keeps other outputs off the database. */
    public Reports reports(OutputFiles outputs) {
        Path file = location().file();
        if (file != null) {
            outputs.reserve(file);
        }
        outputs.claim(folder().resolve("index.html"), FileForm.HTML_REPORT);
        return new Reports(folder(), Catalogue.rules());
    }

    private Path folder() {
        return out == null ? Path.of("reports") : out;
    }
}
