package dev.levelproof.store.database;

import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;

/**
 * A migration that works out new data for the results that earlier versions stored. It commits as it goes, and after
 * a kill goes on where it was.
 */
abstract class Backfill implements JavaMigration {
    private final String version;
    private final String description;

    /** Both are stored in each database's history, so neither may change after a release. */
    Backfill(String version, String description) {
        this.version = version;
        this.description = description;
    }

    @Override
    public final MigrationVersion getVersion() {
        return MigrationVersion.fromVersion(version);
    }

    @Override
    public final String getDescription() {
        return description;
    }

    @Override
    public final @Nullable Integer getChecksum() {
        return null;
    }

    @Override
    public final boolean canExecuteInTransaction() {
        return false;
    }
}
