package dev.levelproof.job;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.level.Budget;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.database.Database;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.ItemStream;

/**
 * The loop's cache, in the database. It is also all the state that a restart needs, and so an {@link ItemStream}:
 * each commit stores the outcomes that have been worked out, even those whose levels still wait for their turn.
 */
final class DatabaseCache implements Cache, ItemStream {
    private final OutcomeCache stored;
    private final JobSettings settings;
    private final Budget budget;
    private final long runId;
    private final List<CachedOutcome> unsaved = new ArrayList<>();

    /** It answers where a search with this {@code budget} would have nothing to add. */
    DatabaseCache(Database database, JobSettings settings, Budget budget, long runId) {
        this.stored = new OutcomeCache(database);
        this.settings = settings;
        this.budget = budget;
        this.runId = runId;
    }

    @Override
    public Map<LevelTask, Judgement> lookUp(List<LevelTask> tasks) {
        Map<Digest, CachedOutcome> entries = stored.lookUp(
                tasks.stream().map(task -> new Digest(task.key())).toList(),
                budget,
                entry -> settings.useCache() || entry.judgedIn() == runId);
        Map<LevelTask, Judgement> known = new HashMap<>();
        for (LevelTask task : tasks) {
            Level level = task.level();
            CachedOutcome entry = entries.get(new Digest(task.key()));
            if (!level.faults().isEmpty()) {
                // They name lines of its file, so they must not go to the judges and from there into the cache.
                known.put(task, new Judgement(Outcome.of(Verdict.INVALID, level.faults()), budget, 0, null));
            } else if (entry != null && !isOutdone(entry, level)) {
                known.put(task, new Judgement(entry.outcome(), entry.budget(), entry.seconds(), entry.judgedIn()));
            }
        }
        return known;
    }

    @Override
    public void add(LevelTask task) {
        Judgement fresh = task.judgement();
        unsaved.add(CachedOutcome.of(
                new Digest(task.key()),
                fresh.outcome(),
                settings.judging().optimize(),
                fresh.budget(),
                runId,
                fresh.seconds()));
    }

    @Override
    public void update(ExecutionContext context) {
        stored.store(unsaved);
        unsaved.clear();
    }

    /** An unknown level that has gained a stored solution is judged again, so that it is shortened and rated. */
    private static boolean isOutdone(CachedOutcome entry, Level level) {
        return entry.outcome().verdict() == Verdict.UNKNOWN
                && !Judge.engineOf(level.game()).replayStored(level).working().isEmpty();
    }
}
