package dev.levelproof.store.database;

import java.util.List;
import org.flywaydb.core.Flyway;

/** Brings a database to this version's schema, and leaves alone one that is not ours or is newer. */
final class Schema {
    /** The last migration, of either dialect. */
    static final int VERSION = 9;

    /** From this one on there are runs' origins, playtests, and the views of notes and factors. */
    static final int WITH_STATISTICS = 6;

    /** From this one on there are the rules that levels share. */
    static final int WITH_MECHANICS = 7;

    /** From this one on results have their worlds. */
    static final int WITH_WORLDS = 9;

    /** Commands that only read cannot migrate, so they must work on every schema from this one on. */
    private static final int OLDEST_READABLE = 3;

    private static final String HISTORY = "flyway_schema_history";

    private static final String MIGRATIONS = "classpath:dev/levelproof/store/";

    private Schema() {}

    /**
     * Flyway takes about as long to start as a small run takes, so it starts only when it has work.
     *
     * @return the version that the database then has
     */
    static int bringUpToDate(Database database, Database.Access access) {
        int version = versionOf(database);
        if (access == Database.Access.READ) {
            if (version < OLDEST_READABLE) {
                throw new StoreException(
                        "the database " + database.location() + " is not set up for this version; run validate first");
            }
            return version;
        }
        if (version < VERSION) {
            Migrations.apply(database, !tablesOf(database).isEmpty());
        }
        return VERSION;
    }

    private static List<String> tablesOf(Database database) {
        return database.read(database.location().dialect().tableNames(), (row, number) -> row.getString(1));
    }

    /**
     * How many migrations a database has had.
     *
     * @throws StoreException if it is another program's, or a newer version's
     */
    static int versionOf(Database database) {
        List<String> tables = tablesOf(database);
        if (tables.isEmpty()) {
            return 0;
        }
        if (!tables.contains(HISTORY)) {
            throw notOurs(database);
        }
        List<String> applied = database.jdbc()
                .query(
                        "select \"description\" from \"" + HISTORY
                                + "\" where \"success\" and \"version\" is not null order by \"installed_rank\"",
                        (row, number) -> row.getString(1));
        if (!applied.isEmpty() && !applied.get(0).equals(JobRepositoryTables.DESCRIPTION)) {
            throw notOurs(database);
        }
        if (applied.size() > VERSION) {
            throw Diagnosis.newer(database.location());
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
            Dialect dialect = database.location().dialect();
            Flyway flyway = Flyway.configure()
                    .dataSource(database.connections())
                    .loggers("apache-commons")
                    .locations(MIGRATIONS + "common", MIGRATIONS + dialect.name())
                    .javaMigrations(
                            new JobRepositoryTables(dialect),
                            new StatisticsBackfill(database),
                            new WorldsBackfill(database))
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
