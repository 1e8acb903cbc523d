package dev.levelproof.store;

import dev.levelproof.store.database.Database;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Deletes runs, and then what only they needed. Each transaction leaves the database whole, so a prune that is killed
 * can simply be repeated.
 */
public final class Retention {
    private final Database database;

    public Retention(Database database) {
        this.database = database;
    }

    /** The runs that were never completed and cannot be resumed, since another has started after them. */
    public List<Long> abandonedRuns() {
        return database.ids("select id from run where finished_at is null and id < (select max(id) from run)");
    }

    public void deleteRun(long id) {
        database.inTransaction(() -> {
            database.jdbc().update("delete from run_section where run_id = ?", id);
            database.jdbc().update("delete from run where id = ?", id);
        });
    }

    /** Deletes the results that no run has. */
    public void deleteLooseSections() {
        for (long id : database.ids(
                "select id from section s where not exists (select 1 from run_section where section_id = s.id)")) {
            database.inTransaction(() -> {
                Object[] range = {IdBlock.first(id), IdBlock.last(id)};
                database.jdbc().update("delete from finding where result_id between ? and ?", range);
                database.jdbc().update("delete from result where id between ? and ?", range);
                database.jdbc().update("delete from section where id = ?", id);
            });
        }
    }

    /**
     * Keeps in the cache the best entry of each level that a run still has, and the work of a run that can be resumed.
     * The file is then compacted as it closes.
     *
     * @return how many entries were deleted
     */
    public long trimCache() {
        Set<Long> resumable = new HashSet<>(database.ids("select id from run where finished_at is null"));
        Map<Long, Best> best = new HashMap<>();
        for (long section : database.ids("select id from section")) {
            database.ids(
                            "select fingerprint from result where id between ? and ?",
                            IdBlock.first(section),
                            IdBlock.last(section))
                    .forEach(fingerprint -> best.put(fingerprint, Best.NONE));
        }
        List<Long> batches = database.ids("select id from outcome_batch order by id");
        for (long batch : batches) {
            OutcomeCache.readBatch(database, batch)
                    .forEach((id, entry) -> best.computeIfPresent(
                            entry.key().fingerprint(),
                            (fingerprint, old) -> entry.worth() >= old.worth() ? new Best(id, entry.worth()) : old));
        }
        long deleted = 0;
        for (long batch : batches) {
            Map<Long, CachedOutcome> entries = OutcomeCache.readBatch(database, batch);
            List<@Nullable Object[]> unwanted = new ArrayList<>();
            entries.forEach((id, entry) -> {
                if (best.getOrDefault(entry.key().fingerprint(), Best.NONE).id() != id
                        && !resumable.contains(entry.judgedIn())) {
                    unwanted.add(new Object[] {id});
                }
            });
            database.inTransaction(() -> {
                database.updateAll("delete from outcome where id = ?", unwanted);
                if (unwanted.size() == entries.size()) {
                    database.jdbc().update("delete from outcome_batch where id = ?", batch);
                }
            });
            deleted += unwanted.size();
        }
        database.compactOnClose();
        return deleted;
    }

    private record Best(long id, int worth) {
        static final Best NONE = new Best(0, -1);
    }
}
