package dev.levelproof.job;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.JudgePool;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.OutcomeCache;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.listener.StepExecutionListener;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.ItemReader;

/**
 * Answers levels from the cache, keeps the judges busy with the rest, and hands over what is done twice a second.
 *
 * <p>It keeps no position for a restart. Outcomes finish out of order and the input may change, so a restart reads
 * from the top and finds what was committed in the cache.
 */
final class HarvestReader implements ItemReader<Harvest>, StepExecutionListener {
    /** The most levels that are submitted after the judges have said that they have room. */
    static final int LOOK_UP_SIZE = 500;

    private static final Duration COMMIT_INTERVAL = Duration.ofMillis(500);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(20);
    private static final int LARGEST_HARVEST = 5000;

    private final LevelFeed feed;
    private final OutcomeCache cache;
    private final Assignment assignment;
    private final long runId;
    private final Audience audience;
    private final BooleanSupplier stopping;
    private final Judges judges;

    /** Levels in input order, from the first that has not been handed over. */
    private final Deque<Item> window = new ArrayDeque<>();
    /** What is left of the part of the heap that levels may fill while they wait for a slow one before them. */
    private long windowRoom = Runtime.getRuntime().maxMemory() / 8;

    private final Map<Long, Item> submitted = new HashMap<>();
    private @Nullable StepExecution step;
    private boolean ended;

    HarvestReader(
            LevelFeed feed,
            OutcomeCache cache,
            Judges judges,
            Assignment assignment,
            long runId,
            Audience audience,
            BooleanSupplier stopping) {
        this.feed = feed;
        this.cache = cache;
        this.assignment = assignment;
        this.runId = runId;
        this.audience = audience;
        this.stopping = stopping;
        this.judges = judges;
    }

    @Override
    public void beforeStep(StepExecution execution) {
        step = execution;
    }

    @Override
    public @Nullable Harvest read() throws InterruptedException {
        if (ended) {
            return null;
        }
        List<CachedOutcome> fresh = new ArrayList<>();
        List<Item> inOrder = new ArrayList<>();
        long due = System.nanoTime() + COMMIT_INTERVAL.toNanos();
        boolean anyAdmitted = false;
        while (!stopping.getAsBoolean()) {
            boolean admitted = admit();
            anyAdmitted |= admitted;
            boolean released = release(inOrder);
            ended = window.isEmpty() && feed.isExhausted();
            boolean full = fresh.size() >= LARGEST_HARVEST || inOrder.size() >= LARGEST_HARVEST;
            boolean ripe = System.nanoTime() - due >= 0 && (anyAdmitted || fresh.size() + inOrder.size() > 0);
            if (ended || full || ripe) {
                return new Harvest(fresh, inOrder, ended ? feed.input() : null);
            }
            collect(admitted || released ? Duration.ZERO : POLL_INTERVAL, fresh);
        }
        collect(Duration.ZERO, fresh);
        Objects.requireNonNull(step).setTerminateOnly();
        return new Harvest(fresh, inOrder, null);
    }

    /** Takes in more levels if there is room, and tells whether there were any. */
    private boolean admit() throws InterruptedException {
        if (!judges.hasRoom() || windowRoom <= 0) {
            return false;
        }
        List<Item> items = feed.take(LOOK_UP_SIZE, window.isEmpty() ? POLL_INTERVAL : Duration.ZERO);
        Map<Digest, CachedOutcome> known = cache.lookUp(
                items.stream()
                        .filter(Item::isCacheable)
                        .map(item -> Objects.requireNonNull(item.key))
                        .toList(),
                judges.budget(),
                entry -> assignment.useCache() || entry.judgedIn() == runId);
        int done = 0;
        for (Item item : items) {
            window.add(item);
            windowRoom -= JudgePool.estimateBytes(item.level);
            if (item.isCacheable()) {
                item.answer = unlessOutdone(known.get(item.key), item.level);
                item.cached = item.answer != null;
            } else if (item.key != null) {
                Outcome unreadable = Outcome.of(Verdict.INVALID, item.level.faults());
                item.answer = CachedOutcome.of(item.key, unreadable, assignment.optimize(), judges.budget(), runId, 0);
            }
            if (item.isDone()) {
                done += item.key != null ? 1 : 0;
            } else {
                submitted.put(item.ordinal, item);
                judges.submit(item);
            }
        }
        audience.advanced(done);
        return !items.isEmpty();
    }

    /** An unknown level that has gained a stored solution is judged again, so that it is shortened and rated. */
    private static @Nullable CachedOutcome unlessOutdone(@Nullable CachedOutcome entry, Level level) {
        boolean outdone = entry != null
                && entry.outcome().verdict() == Verdict.UNKNOWN
                && !Judge.engineOf(level.game()).replayStored(level).working().isEmpty();
        return outdone ? null : entry;
    }

    private void collect(Duration longestWait, List<CachedOutcome> fresh) throws InterruptedException {
        List<Judges.Answer> answers = judges.take(longestWait);
        for (Judges.Answer answer : answers) {
            Item item = Objects.requireNonNull(submitted.remove(answer.ordinal()));
            item.fault = answer.fault();
            item.answer = answer.outcome();
            if (item.answer != null) {
                fresh.add(item.answer);
            }
        }
        audience.advanced(answers.size());
    }

    /** Moves on the levels that no longer wait for another, and tells whether there were any. */
    private boolean release(List<Item> inOrder) {
        int before = inOrder.size();
        while (inOrder.size() < LARGEST_HARVEST
                && !window.isEmpty()
                && window.getFirst().isDone()) {
            Item item = window.remove();
            windowRoom += JudgePool.estimateBytes(item.level);
            inOrder.add(item);
        }
        return inOrder.size() > before;
    }
}
