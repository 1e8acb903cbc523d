package dev.levelproof.job;

import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/**
 * The unknown levels of a run, least tried first, and the seed and length of each one's next try. Tries are measured
 * in effort, so one that a starved machine cut short counts for as little as it did.
 */
final class RetryQueue {
    /** A shorter search would hardly get past its preparations. */
    private static final long LEAST_EFFORT = 200_000;

    /** A try gets half as much as all before it: early ones vary the seed, and later ones go ever deeper. */
    private static final int SHARE_OF_TOTAL = 2;

    /** A search to be made. */
    record Retry(Candidate candidate, int seed, long effort) {}

    /** A level with the entry that sums up its searches so far. */
    static final class Candidate {
        private final Level level;
        private final int arrival;
        private final long bytes;
        private CachedOutcome entry;
        private int nextSeed;

        /** Includes what the tries that are under way may spend, so that threads spread over the levels. */
        private long effort;

        private volatile boolean withdrawn;

        private Candidate(Level level, CachedOutcome entry, int arrival) {
            this.level = level;
            this.entry = entry;
            this.arrival = arrival;
            this.bytes = Footprint.of(level) + Footprint.of(entry.outcome());
            this.nextSeed = entry.tries().count();
            this.effort = entry.tries().effort();
        }

        Level level() {
            return level;
        }

        CachedOutcome entry() {
            return entry;
        }

        /** Any thread may ask. */
        boolean isWithdrawn() {
            return withdrawn;
        }
    }

    private final NavigableSet<Candidate> waiting =
            new TreeSet<>(Comparator.<Candidate>comparingLong(candidate -> candidate.effort)
                    .thenComparingInt(candidate -> candidate.arrival));
    private final Map<Digest, Candidate> byKey = new HashMap<>();
    private final long ordinaryEffort;
    private long freeBytes;
    private int arrivals;

    /** Holds as many of the least tried levels as fit into {@code mostBytes}, and at least one. */
    RetryQueue(Budget ordinary, long mostBytes) {
        Duration timeLimit = ordinary.timeLimit();
        long ofTime = timeLimit == null ? Budget.UNLIMITED : Budget.effortIn(timeLimit.toNanos() / 1e9);
        this.ordinaryEffort = Math.max(LEAST_EFFORT, Math.min(ordinary.effort(), ofTime));
        this.freeBytes = mostBytes;
    }

    /** Copies of a level share their tries. */
    void add(Level level, CachedOutcome entry) {
        Candidate candidate = new Candidate(level, entry, arrivals++);
        if (byKey.putIfAbsent(entry.key(), candidate) == null) {
            waiting.add(candidate);
            freeBytes -= candidate.bytes;
        }
        while (freeBytes < 0 && waiting.size() > 1) {
            Candidate mostTried = Objects.requireNonNull(waiting.pollLast());
            byKey.remove(mostTried.entry.key());
            freeBytes += mostTried.bytes;
        }
    }

    int size() {
        return waiting.size();
    }

    /** Of a queue that is not empty. The level stays in it, so several threads may try it at once. */
    Retry next() {
        Candidate candidate = waiting.first();
        long effort = Math.max(ordinaryEffort, candidate.entry.tries().effort() / SHARE_OF_TOTAL);
        charge(candidate, effort);
        return new Retry(candidate, candidate.nextSeed++, effort);
    }

    /** Records a try that has ended, and returns the entry that now sums up its level. */
    CachedOutcome finish(Retry retry, CachedOutcome found) {
        Candidate candidate = retry.candidate();
        charge(candidate, found.tries().effort() - retry.effort());
        candidate.entry = candidate.entry.afterRetry(found, retry.seed());
        return candidate.entry;
    }

    /** Gives a level no more tries. */
    void withdraw(Candidate candidate) {
        candidate.withdrawn = true;
        waiting.remove(candidate);
    }

    private void charge(Candidate candidate, long effort) {
        if (waiting.remove(candidate)) {
            candidate.effort += effort;
            waiting.add(candidate);
        }
    }
}
