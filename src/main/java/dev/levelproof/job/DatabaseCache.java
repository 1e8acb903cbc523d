package dev.levelproof.job;

import dev.levelproof.job.history.LevelHistory;
import dev.levelproof.judge.Aids;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Tries;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.SearchHistory;
import dev.levelproof.store.database.Database;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.ItemStream;

/**
 * The loop's cache, in the database. It is also all the state that a restart needs, and so an {@link ItemStream}:
 * each commit stores the outcomes that have been worked out, even those whose levels still wait for their turn.
 */
final class DatabaseCache implements Cache, ItemStream {
    private final Database database;
    private final LevelHistory versions;
    private final JobSettings settings;
    private final Budget budget;
    private final long runId;
    private final boolean afterRetries;
    private final List<CachedOutcome> unsaved = new ArrayList<>();

    /** Of the tasks that are with the judges, where there is any. */
    private final Map<LevelTask, SearchHistory> histories = new HashMap<>();

    private @Nullable OutcomeCache stored;

    /**
     * It answers where a search with this {@code budget} would have nothing to add.
     *
     * @param afterRetries whether earlier steps have done this run's searches, whose outcomes are then news to the user
     */
    DatabaseCache(
            Database database,
            LevelHistory versions,
            JobSettings settings,
            Budget budget,
            long runId,
            boolean afterRetries) {
        this.database = database;
        this.versions = versions;
        this.settings = settings;
        this.budget = budget;
        this.runId = runId;
        this.afterRetries = afterRetries;
    }

    /** It sees what was stored up to the start of its step. */
    @Override
    public void open(ExecutionContext context) {
        stored = new OutcomeCache(database);
    }

    @Override
    public Map<LevelTask, Judgement> lookUp(List<LevelTask> tasks) {
        List<Digest> keys = tasks.stream().map(task -> new Digest(task.key())).toList();
        Map<Digest, CachedOutcome> entries = stored().lookUp(keys, budget, this::isEligible);
        Map<Digest, SearchHistory> open = stored().histories(
                        keys.stream()
                                .filter(key -> !entries.containsKey(key)
                                        || !entries.get(key).settled())
                                .toList(),
                        this::isEligible);
        Map<LevelTask, Judgement> known = new HashMap<>();
        for (LevelTask task : tasks) {
            Level level = task.level();
            Digest key = new Digest(task.key());
            SearchHistory history = open.get(key);
            CachedOutcome entry = answerFor(task, history, entries.get(key));
            if (!level.faults().isEmpty()) {
                // They name lines of its file, so they must not go to the judges and from there into the cache.
                Outcome invalid = Outcome.of(Verdict.INVALID, level.faults());
                task.sumUp(new Judgement(invalid, budget, 0, null), Tries.of(invalid, 0));
                known.put(task, task.judgement());
            } else if (entry != null) {
                Long cachedBy = afterRetries && entry.judgedIn() == runId ? null : entry.judgedIn();
                task.sumUp(
                        new Judgement(entry.outcome(), entry.budget(), entry.seconds(), cachedBy),
                        history == null ? entry.tries() : history.tries());
                known.put(task, task.judgement());
            } else if (history != null) {
                histories.put(task, history);
            }
        }
        return known;
    }

    /** Gives the task its earlier version where that is of use. A level stays unknown only under the same guides. */
    private @Nullable CachedOutcome answerFor(
            LevelTask task, @Nullable SearchHistory history, @Nullable CachedOutcome hadTheBudget) {
        Level unguided = task.level();
        CachedOutcome known = history == null ? hadTheBudget : history.best();
        if (known == null ? versions.isSmall() && settings.useCache() : hasUseForEarlier(known.outcome())) {
            task.findEarlier(versions::of);
        }
        if (history == null) {
            return hadTheBudget;
        }
        int guides = Aids.guidesOf(settings.useCache() ? task.level() : unguided);
        return unlessOtherwiseGuided(answerFrom(history, unlessOtherwiseGuided(hadTheBudget, guides)), guides);
    }

    private static @Nullable CachedOutcome unlessOtherwiseGuided(@Nullable CachedOutcome entry, int guides) {
        return entry != null
                        && entry.outcome().verdict() == Verdict.UNKNOWN
                        && entry.outcome().guides() != guides
                ? null
                : entry;
    }

    private static boolean hasUseForEarlier(Outcome outcome) {
        return outcome.verdict() == Verdict.UNKNOWN || outcome.verdict().isLost();
    }

    /** A search of this very run is not made again, even if it was starved. */
    private @Nullable CachedOutcome answerFrom(SearchHistory history, @Nullable CachedOutcome hadTheBudget) {
        if (hadTheBudget != null && hadTheBudget.outcome().verdict() != Verdict.UNKNOWN) {
            return hadTheBudget;
        }
        CachedOutcome best = history.best();
        return hadTheBudget != null || (best != null && best.judgedIn() == runId && best.answersButForTime(budget))
                ? best
                : null;
    }

    private boolean isEligible(CachedOutcome entry) {
        return settings.useCache() || entry.judgedIn() == runId;
    }

    private OutcomeCache stored() {
        return Objects.requireNonNull(stored);
    }

    @Override
    public void add(LevelTask task) {
        Judgement fresh = task.judgement();
        CachedOutcome entry = Objects.requireNonNullElse(histories.remove(task), SearchHistory.NONE)
                .followedBy(CachedOutcome.of(
                        new Digest(task.key()),
                        fresh.outcome(),
                        settings.judging().optimize(),
                        fresh.budget(),
                        runId,
                        fresh.seconds()));
        task.sumUp(new Judgement(entry.outcome(), entry.budget(), entry.seconds(), null), entry.tries());
        unsaved.add(entry);
    }

    /** Without the cache an earlier version guides nothing, though it still shows what a level was. */
    @Override
    public boolean searchesAgain(LevelTask task) {
        Outcome outcome = task.judgement().outcome();
        boolean found = hasUseForEarlier(outcome) && task.findEarlier(versions::of);
        if (!found || outcome.verdict() != Verdict.UNKNOWN || !settings.useCache()) {
            return false;
        }
        CachedOutcome first = unsaved.get(unsaved.size() - 1);
        histories.put(task, new SearchHistory(first, first.tries()));
        return true;
    }

    /** The entry that sums up a task which has come out unknown. */
    CachedOutcome entryOfUnknown(LevelTask task) {
        Judgement judgement = task.judgement();
        return new CachedOutcome(
                new Digest(task.key()),
                judgement.outcome(),
                false,
                judgement.budget(),
                Objects.requireNonNullElse(judgement.cachedBy(), runId),
                judgement.seconds(),
                Objects.requireNonNull(task.result().tries()));
    }

    /** Stores at once, in the caller's transaction. */
    void store(List<CachedOutcome> entries) {
        stored().store(entries);
    }

    @Override
    public void update(ExecutionContext context) {
        store(unsaved);
        unsaved.clear();
    }
}
