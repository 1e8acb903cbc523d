package dev.levelproof.job;

import dev.levelproof.job.history.LastSolved;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.Retention;
import dev.levelproof.store.Run;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a prune removes.
 *
 * @param oldRuns the completed runs that go, oldest first
 * @param abandonedRuns the interrupted runs that can no longer be resumed
 * @param newest how many completed runs stay because they are the newest
 * @param labelled the older runs that stay because a label names them
 * @param regressions the other older runs that stay because they show that a level is no longer solved
 * @param hardWon an outcome whose searches took this long stays in the cache, even if no run has its level
 */
public record PrunePlan(
        List<Long> oldRuns,
        List<Long> abandonedRuns,
        int newest,
        List<Long> labelled,
        List<Long> regressions,
        Duration hardWon) {

    /** Plans to keep the newest completed runs and, unless {@code force} is given, the older ones that are needed. */
    public static PrunePlan keeping(int newest, boolean force, Duration hardWon, Database database) {
        List<Run> completed = new Runs(database).completed();
        int kept = Math.min(newest, completed.size());
        Set<Long> old = new TreeSet<>();
        completed.subList(0, completed.size() - kept).forEach(run -> old.add(run.id()));
        List<Long> labelled = force ? List.of() : takeFrom(old, namedByLabels(completed));
        List<Long> regressions =
                force || old.isEmpty() ? List.of() : takeFrom(old, showingRegressions(completed, database));
        return new PrunePlan(
                List.copyOf(old), new Retention(database).abandonedRuns(), kept, labelled, regressions, hardWon);
    }

    /** How many completed runs stay. */
    public int kept() {
        return newest + labelled.size() + regressions.size();
    }

    private static List<Long> takeFrom(Set<Long> old, Set<Long> needed) {
        List<Long> taken = old.stream().filter(needed::contains).toList();
        old.removeAll(needed);
        return taken;
    }

    /** A label names only the newest run that has it, so that one which is given every night keeps one run. */
    private static Set<Long> namedByLabels(List<Run> completed) {
        Map<String, Long> byLabel = new HashMap<>();
        for (Run run : completed) {
            String label = run.origin().label();
            if (label != null) {
                byLabel.put(label, run.id());
            }
        }
        return new HashSet<>(byLabel.values());
    }

    /**
     * For the latest run over each input, the earlier runs that last solved a level which it does not. That run then
     * stays as well, or the next prune could not tell why they are needed.
     */
    private static Set<Long> showingRegressions(List<Run> completed, Database database) {
        Map<List<Object>, Run> latest = new HashMap<>();
        for (Run run : completed) {
            Run.Request asked = run.request();
            latest.put(List.of(asked.paths(), asked.shardIndex(), asked.shardCount()), run);
        }
        Set<Long> needed = new HashSet<>();
        for (Run run : latest.values()) {
            if (leavesUnsolved(run)) {
                for (long solving : new Retention(database).newestRunsWith(LastSolved.resultsFor(run.id(), database))) {
                    needed.add(solving);
                    if (solving < run.id()) {
                        needed.add(run.id());
                    }
                }
            }
        }
        return needed;
    }

    private static boolean leavesUnsolved(Run run) {
        return run.totals().verdicts().entrySet().stream()
                .anyMatch(count -> count.getKey() != Verdict.SOLVED && count.getValue() > 0);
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
