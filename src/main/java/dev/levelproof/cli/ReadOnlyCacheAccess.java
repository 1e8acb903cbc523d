package dev.levelproof.cli;

import dev.levelproof.config.Settings;
import dev.levelproof.job.ReadOnlyCache;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.level.Level;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import dev.levelproof.workflow.diff.CacheAccess;
import java.util.function.Consumer;

/** A database that cannot be opened is done without, after a message: a job's first run has none yet. */
final class ReadOnlyCacheAccess implements CacheAccess {
    private final Location location;
    private final Consumer<String> messages;
    private boolean opened;
    private boolean missing;

    ReadOnlyCacheAccess(Location location, Consumer<String> messages) {
        this.location = location;
        this.messages = messages;
    }

    @Override
    public void use(Settings settings, Consumer<Consumer<Level>> input, Consumer<Cache> work) {
        try {
            if (!missing) {
                Database.use(location, Database.Access.READ, database -> {
                    opened = true;
                    work.accept(new ReadOnlyCache(database, settings, input, messages));
                    return database;
                });
                return;
            }
        } catch (StoreException e) {
            if (opened) {
                throw e;
            }
            missing = true;
            messages.accept("Comparing without the database: " + e.getMessage());
        }
        work.accept(Cache.NONE);
    }
}
