package dev.levelproof.workflow.diff;

import dev.levelproof.config.UsageException;
import dev.levelproof.report.diff.Snapshot;
import dev.levelproof.store.RunName;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A side of a diff that is a run in the database. */
record StoredRunSide(Supplier<Location> database, RunName name) implements DiffSide {
    @Override
    public List<Snapshot> all() {
        try {
            return Database.use(database.get(), Database.Access.READ, opened -> {
                List<Snapshot> results = new ArrayList<>();
                new RunResults(opened, new Runs(opened).get(name).id())
                        .forEach(stored -> results.add(Snapshot.of(stored.result())));
                return results;
            });
        } catch (StoreException e) {
            throw new UsageException(e);
        }
    }
}
