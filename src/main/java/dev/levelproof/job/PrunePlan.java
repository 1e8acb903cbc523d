package dev.levelproof.job;

import dev.levelproof.store.Retention;
import dev.levelproof.store.Run;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import java.util.ArrayList;
import java.util.List;

/**
 * What a prune removes.
 *
 * @param oldRuns the completed runs that go, oldest first
 * @param abandonedRuns the interrupted runs that can no longer be resumed
 * @param kept how many completed runs stay
 */
public record PrunePlan(List<Long> oldRuns, List<Long> abandonedRuns, int kept) {

    /** Plans to keep the newest completed runs. */
    public static PrunePlan keeping(int newest, Database database) {
        List<Long> completed =
                new Runs(database).completed().stream().map(Run::id).toList();
        int kept = Math.min(newest, completed.size());
        return new PrunePlan(
                completed.subList(0, completed.size() - kept), new Retention(database).abandonedRuns(), kept);
    }

    /** Deletes the runs and what only they needed, and returns how many entries left the cache. */
    public long carryOut(Database database) {
        Retention retention = new Retention(database);
        BatchJobs jobs = new BatchJobs(database);
        List<Long> doomed = new ArrayList<>(oldRuns);
        doomed.addAll(abandonedRuns);
        for (long id : doomed) {
            database.inTransaction(() -> {
                jobs.forget(id);
                retention.deleteRun(id);
            });
        }
        retention.deleteLooseSections();
        return retention.trimCache();
    }
}
