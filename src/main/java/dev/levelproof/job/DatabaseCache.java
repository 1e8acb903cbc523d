package dev.levelproof.job;

import dev.levelproof.job.history.LevelHistory;
import dev.levelproof.judge.SearchInputs;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.CacheableCheck;
import dev.levelproof.judge.loop.FinishedLevel;
import dev.levelproof.judge.loop.History;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Tries;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.CachedChecks;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.SearchHistory;
import dev.levelproof.store.database.Database;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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

    /** Without the cache an earlier version guides nothing, though it still shows what a level was. */
    @Override
    public History history() {
        Set<History.Use> uses =
                settings.useCache() ? EnumSet.allOf(History.Use.class) : Set.of(History.Use.EXPLAINING_LOSSES);
        return new History(versions::of, versions.isSmall(), uses);
    }

    @Override
    public List<Entry> lookUp(List<LevelTask> tasks) {
        List<Digest> keys = tasks.stream().map(task -> new Digest(task.key())).toList();
        Map<Digest, CachedOutcome> enough = stored().lookUp(keys, budget, this::isEligible);
        List<Digest> unsettled = keys.stream()
                .filter(key -> !enough.containsKey(key) || !enough.get(key).settled())
                .toList();
        Map<Digest, SearchHistory> searches = stored().histories(unsettled, this::isEligible);
        List<Entry> entries = new ArrayList<>(keys.size());
        for (Digest key : keys) {
            CachedOutcome hadTheBudget = enough.get(key);
            SearchHistory settled = hadTheBudget == null ? SearchHistory.NONE : endingIn(hadTheBudget);
            entries.add(new StoredEntry(key, searches.getOrDefault(key, settled), enough, afterRetries));
        }
        return entries;
    }

    private static SearchHistory endingIn(CachedOutcome entry) {
        return new SearchHistory(entry, entry.tries());
    }

    private final class StoredEntry implements Entry {
        private final Digest key;
        private final SearchHistory searches;

        /** By key, the stored entries that had this run's budget, with those of the level's checks. */
        private final Map<Digest, CachedOutcome> enough;

        /** Whether what this run has found is shown as fresh, and not as cached. */
        private final boolean news;

        StoredEntry(Digest key, SearchHistory searches, Map<Digest, CachedOutcome> enough, boolean news) {
            this.key = key;
            this.searches = searches;
            this.enough = enough;
            this.news = news;
        }

        @Override
        public @Nullable Judgement best() {
            return judgementOf(searches.best());
        }

        /** A level stays unknown only under the same guides. */
        @Override
        public @Nullable Judgement answerFor(Level level) {
            if (!level.faults().isEmpty()) {
                // They name lines of its file, so they must not go to the judges and from there into the cache.
                Outcome invalid = Outcome.of(Verdict.INVALID, level.faults());
                return new Judgement(invalid, budget, 0, null, Tries.of(invalid, 0));
            }
            CachedOutcome hadTheBudget = enough.get(key);
            if (searches.best() == null || (hadTheBudget != null && hadTheBudget.settled())) {
                return judgementOf(hadTheBudget);
            }
            int guides = SearchInputs.guidesOf(settings.useCache() ? level : level.withEarlier(null));
            CachedOutcome answer = answerFrom(searches, unlessOtherwiseGuided(hadTheBudget, guides));
            return judgementOf(unlessOtherwiseGuided(answer, guides));
        }

        @Override
        public Entry add(Judgement fresh) {
            CachedOutcome sum = searches.followedBy(entryOf(key, fresh));
            unsaved.add(sum);
            return new StoredEntry(key, endingIn(sum), enough, true);
        }

        @Override
        public void add(CacheableCheck check, List<Finding> findings) {
            Digest own = CachedChecks.keyOf(key, check.inputs());
            unsaved.add(CachedChecks.entry(
                    own, findings, !check.budgeted(), settings.judging().budget(), runId));
        }

        @Override
        public Optional<List<Finding>> findingsOf(CacheableCheck check) {
            return Optional.ofNullable(enough.get(CachedChecks.keyOf(key, check.inputs())))
                    .map(entry -> entry.outcome().findings());
        }

        private @Nullable Judgement judgementOf(@Nullable CachedOutcome entry) {
            if (entry == null) {
                return null;
            }
            Long cachedBy = news && entry.judgedIn() == runId ? null : entry.judgedIn();
            return new Judgement(entry.outcome(), entry.budget(), entry.seconds(), cachedBy, searches.tries());
        }
    }

    private static @Nullable CachedOutcome unlessOtherwiseGuided(@Nullable CachedOutcome entry, int guides) {
        return entry != null
                        && entry.outcome().verdict() == Verdict.UNKNOWN
                        && entry.outcome().guides() != guides
                ? null
                : entry;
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

    /** The entry of one search of this run. */
    CachedOutcome entryOf(Digest key, Judgement fresh) {
        Optimize optimize = settings.judging().optimize();
        return CachedOutcome.of(key, fresh.outcome(), optimize, fresh.budget(), runId, fresh.seconds());
    }

    /** The entry that sums up a level which has come out unknown. */
    CachedOutcome entryOfUnknown(FinishedLevel.Judged level) {
        Judgement judgement = level.judgement();
        return new CachedOutcome(
                new Digest(level.task().key()),
                judgement.outcome(),
                false,
                judgement.budget(),
                Objects.requireNonNullElse(judgement.cachedBy(), runId),
                judgement.seconds(),
                Objects.requireNonNull(judgement.tries()));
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
