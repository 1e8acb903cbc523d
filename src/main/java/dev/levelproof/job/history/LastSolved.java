package dev.levelproof.job.history;

import dev.levelproof.level.Verdict;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.StoredSections;
import dev.levelproof.store.database.Database;
import java.util.HashSet;
import java.util.Set;

/** Finds the stored results on which {@code --deny-regression} would rest for the levels of a run. */
public final class LastSolved {
    private LastSolved() {}

    /**
     * The ids of the results that hold the latest solved version of each level that the run did not solve. Lost and
     * invalid levels count too, since an attempt to mend one may leave it unknown.
     */
    public static Set<Long> resultsFor(long runId, Database database) {
        RunResults run = new RunResults(database, runId);
        StoredSections stored = new StoredSections(database);
        PresentLevels present = new PresentLevels(
                action -> run.forEach(each -> action.accept(each.result().level())));
        HistoryIndex index = new HistoryIndex(stored, stored.newestFirst(), present);
        Set<Long> ids = new HashSet<>();
        run.forEach(each -> {
            if (each.result().verdict() != Verdict.SOLVED) {
                index.solvedVersionOf(each.result().level()).ifPresent(ids::add);
            }
        });
        return ids;
    }
}
