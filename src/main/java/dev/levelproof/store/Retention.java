package dev.levelproof.store;

import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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

    /** The newest completed run that has each of these results. */
    public Set<Long> newestRunsWith(Collection<Long> resultIds) {
        String sql = "select max(r.id) from run_section s join run r on r.id = s.run_id"
                + " where r.finished_at is not null and s.section_id = ?";
        return resultIds.stream()
                .map(IdBlock::ownerOf)
                .distinct()
                .flatMap(section -> database.ids(sql, section).stream())
                .collect(Collectors.toSet());
    }

    public void deleteRun(long id) {
        database.inTransaction(() -> {
            database.jdbc().update("delete from run_section where run_id = ?", id);
            database.jdbc().update("delete from run where id = ?", id);
        });
    }

    /** Deletes the results that no run has, and the mechanics that only those had. */
    public void deleteLooseSections() {
        for (long id : database.ids(
                "select id from section s where not exists (select 1 from run_section where section_id = s.id)")) {
            database.inTransaction(() -> {
                Object[] range = {IdBlock.first(id), IdBlock.last(id)};
                database.jdbc().update("delete from finding where result_id between ? and ?", range);
                database.jdbc().update("delete from note where result_id between ? and ?", range);
                database.jdbc().update("delete from result_extra where id between ? and ?", range);
                database.jdbc().update("delete from result_world where id between ? and ?", range);
                database.jdbc().update("delete from result where id between ? and ?", range);
                database.jdbc().update("delete from section_mechanics where section_id = ?", id);
                database.jdbc().update("delete from section where id = ?", id);
            });
        }
        new StoredMechanics(database).deleteUnused();
    }

    /**
     * What leaves the cache.
     *
     * @param entries includes those that a better or newer entry of the same level makes needless
     * @param levels how many lose their last entry
     * @param seconds what the searches of those levels took
     */
    public record Loss(long entries, long levels, double seconds) {}

    /** What {@link #trimCache} would delete once these runs had gone. */
    public Loss foresee(Collection<Long> doomedRuns, Duration hardWon) {
        return trim(doomedRuns, hardWon, (batch, unwanted, all) -> {});
    }

    /**
     * Keeps in the cache the best entry and the checks of each level that a run still has or whose searches took at
     * least {@code hardWon}, and the work of a run that can be resumed. The file is then compacted as it closes.
     */
    public Loss trimCache(Duration hardWon) {
        Loss loss = trim(List.of(), hardWon, this::delete);
        database.compactOnClose();
        return loss;
    }

    private Loss trim(Collection<Long> doomedRuns, Duration hardWon, Deletion deletion) {
        Set<Long> resumable = new HashSet<>(database.ids("select id from run where finished_at is null"));
        resumable.removeAll(new HashSet<>(doomedRuns));
        List<Long> batches = database.ids("select id from outcome_batch order by id");
        Map<Long, Best> best = new HashMap<>();
        for (long batch : batches) {
            OutcomeCache.readBatch(database, batch).forEach((id, entry) -> {
                if (!CachedChecks.isCheck(entry)) {
                    best.computeIfAbsent(entry.key().fingerprint(), fingerprint -> new Best())
                            .consider(id, entry, hardWon, resumable);
                }
            });
        }
        forEachLevelOfOtherRuns(doomedRuns, fingerprint -> {
            if (best.containsKey(fingerprint)) {
                best.get(fingerprint).wanted = true;
            }
        });
        long entries = 0;
        for (long batch : batches) {
            Map<Long, CachedOutcome> held = OutcomeCache.readBatch(database, batch);
            List<Long> unwanted = new ArrayList<>();
            held.forEach((id, entry) -> {
                Best ofLevel = best.get(entry.key().fingerprint());
                boolean kept = ofLevel != null && ofLevel.wanted && (ofLevel.id == id || CachedChecks.isCheck(entry));
                if (!kept && !resumable.contains(entry.judgedIn())) {
                    unwanted.add(id);
                }
            });
            deletion.delete(batch, unwanted, unwanted.size() == held.size());
            entries += unwanted.size();
        }
        DoubleSummaryStatistics lost = best.values().stream()
                .filter(level -> !level.wanted)
                .mapToDouble(level -> level.seconds)
                .summaryStatistics();
        return new Loss(entries, lost.getCount(), lost.getSum());
    }

    private void forEachLevelOfOtherRuns(Collection<Long> doomedRuns, Consumer<Long> action) {
        Set<Long> runs = new HashSet<>(database.ids("select id from run"));
        runs.removeAll(new HashSet<>(doomedRuns));
        Set<Long> sections = new TreeSet<>();
        runs.forEach(run -> sections.addAll(database.ids("select section_id from run_section where run_id = ?", run)));
        for (long section : sections) {
            database.ids(
                            "select fingerprint from result where id between ? and ?",
                            IdBlock.first(section),
                            IdBlock.last(section))
                    .forEach(action);
        }
    }

    private void delete(long batch, List<Long> ids, boolean all) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        ids.forEach(id -> rows.add(new Object[] {id}));
        database.inTransaction(() -> {
            database.updateAll("delete from outcome where id = ?", rows);
            if (all) {
                database.jdbc().update("delete from outcome_batch where id = ?", batch);
            }
        });
    }

    private interface Deletion {
        void delete(long batch, List<Long> ids, boolean all);
    }

    /** Of one level's entries, seen oldest first, the one that would stay. */
    private static final class Best {
        private long id;
        private int worth = -1;
        private double seconds;
        private boolean wanted;

        void consider(long entryId, CachedOutcome entry, Duration hardWon, Set<Long> resumable) {
            if (entry.worth() >= worth) {
                id = entryId;
                worth = entry.worth();
            }
            seconds = Math.max(seconds, entry.tries().seconds());
            wanted |= seconds >= hardWon.toNanos() / 1e9 || resumable.contains(entry.judgedIn());
        }
    }
}
