package dev.levelproof.cli;

import dev.levelproof.job.Reports;
import dev.levelproof.level.Result;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where the database and the report are. */
final class DatabaseOptions {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 500,
            description = "The folder of the report, and by default of the database. Default: reports.")
    Path out = Path.of("reports");

    @Option(
            names = "--db",
            paramLabel = "DB",
            order = 501,
            description = "The database: the path of an H2 file, or a JDBC URL of H2 or PostgreSQL."
                    + " Default: levelproof in --out.")
    @Nullable
    String database;

    Location location() {
        return database == null ? Location.in(out) : Location.parse(database);
    }

    /** The location, if other machines can reach it. */
    static Location shared(Location location) {
        if (!location.isShared()) {
            throw new UsageException(
                    "a run on several machines needs PostgreSQL; give --db jdbc:postgresql://HOST/DATABASE");
        }
        return location;
    }

    Reports reports() {
        return new Reports(out, Catalogue.rules());
    }

    /** Hands over the results of a stored run, in input order. */
    void forEachResult(long runId, Consumer<Result> action) {
        try {
            Database.use(location(), Database.Access.READ, opened -> {
                new RunResults(opened, new Runs(opened).get(runId).id())
                        .forEach(stored -> action.accept(stored.result()));
                return runId;
            });
        } catch (StoreException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }
}
