package dev.levelproof.store;

import java.util.List;
import org.flywaydb.core.Flyway;

/** Brings a database to this version's schema, and leaves alone one that is not ours or is newer. */
final class Schema {
    /** The last migration. */
    static final int VERSION = 3;

    private static final String HISTORY = "flyway_schema_history";

    private Schema() {}

    /** Flyway takes about as long to start as a small run takes, so it starts only when it has work. */
    static void bringUpToDate(Database database, Database.Access access) {
        List<String> tables = database.jdbc()
                .query(
                        "select lower(table_name) from information_schema.tables where table_schema = current_schema",
                        (row, number) -> row.getString(1));
        if (!tables.isEmpty() && !tables.contains(HISTORY)) {
            throw notOurs(database);
        }
        int version = tables.isEmpty() ? 0 : versionOf(database);
        if (version > VERSION) {
            throw Diagnosis.newer(database.location());
        }
        if (version < VERSION) {
            if (access == Database.Access.READ) {
                throw new StoreException(
                        "the database " + database.location() + " is not set up for this version; run validate first");
            }
            Migrations.apply(database, !tables.isEmpty());
        }
    }

    private static int versionOf(Database database) {
        List<String> applied = database.jdbc()
                .query(
                        "select \"description\" from \"" + HISTORY
                                + "\" where \"success\" and \"version\" is not null order by \"installed_rank\"",
                        (row, number) -> row.getString(1));
        if (!applied.isEmpty() && !applied.get(0).equals(JobRepositoryTables.DESCRIPTION)) {
            throw notOurs(database);
        }
        return applied.size();
    }

    private static StoreException notOurs(Database database) {
        return new StoreException(
                "the database " + database.location() + " belongs to another program; choose another with --db");
    }

    /** A class of its own, so that Flyway's are not loaded with {@link Schema}. */
    private static final class Migrations {
        static void apply(Database database, boolean triedBefore) {
            Flyway flyway = Flyway.configure()
                    .dataSource(database.connections())
                    .loggers("apache-commons")
                    .locations("classpath:dev/levelproof/store/common", "classpath:dev/levelproof/store/h2")
                    .javaMigrations(new JobRepositoryTables())
                    .skipDefaultCallbacks(true)
                    .placeholderReplacement(false)
                    .load();
            if (triedBefore) {
                // Forgets a migration that failed, as on a full disk. Each can be repeated.
                flyway.repair();
            }
            flyway.migrate();
        }
    }
}
