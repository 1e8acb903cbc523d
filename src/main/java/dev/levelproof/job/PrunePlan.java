package dev.levelproof.job;

import dev.levelproof.store.Retention;
import dev.levelproof.store.Run;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a prune removes.
 *
 * @param oldRuns the completed runs that go, oldest first
 * @param abandonedRuns the interrupted runs that can no longer be resumed
 * @param kept how many completed runs stay
 * @param hardWon an outcome whose searches took this long stays in the cache, even if no run has its level
 */
public record PrunePlan(List<Long> oldRuns, List<Long> abandonedRuns, int kept, Duration hardWon) {

    /** Plans to keep the newest completed runs. */
    public static PrunePlan keeping(int newest, Duration hardWon, Database database) {
        List<Long> completed =
                new Runs(database).completed().stream().map(Run::id).toList();
        int kept = Math.min(newest, completed.size());
        return new PrunePlan(
                completed.subList(0, completed.size() - kept), new Retention(database).abandonedRuns(), kept, hardWon);
    }

    /** What carrying it out would take from the cache. */
    public Retention.Loss foresee(Database database) {
        return new Retention(database).foresee(doomed(), hardWon);
    }

    /** Deletes the runs and what only they needed. */
    public Retention.Loss carryOut(Database database) {
        Retention retention = new Retention(database);
        BatchJobs jobs = new BatchJobs(database);
        for (long id : doomed()) {
            database.inTransaction(() -> {
                jobs.forget(id);
                retention.deleteRun(id);
            });
        }
        retention.deleteLooseSections();
        return retention.trimCache(hardWon);
    }

    private List<Long> doomed() {
        return Stream.concat(oldRuns.stream(), abandonedRuns.stream()).toList();
    }
}
