package dev.levelproof.job;

import dev.levelproof.judge.Judge;
import dev.levelproof.level.GameEngine;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.store.Digest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads levels and works out their keys on a thread of its own. So reading overlaps with the start of the database,
 * and a slow pipe holds up neither commits nor a stop.
 */
final class LevelFeed implements AutoCloseable {
    private static final int READ_AHEAD = 4096;

    private final LevelStream levels;
    private final Assignment assignment;
    private final Thread thread = new Thread(this::readAll, "read");
    private final BlockingQueue<Item> queue = new ArrayBlockingQueue<>(READ_AHEAD);
    private final CountDownLatch begun = new CountDownLatch(1);
    private final Digest.Builder keys = new Digest.Builder();
    private volatile @Nullable Throwable failure;
    /** Set after the last level has been queued. */
    private volatile @Nullable Digest input;

    LevelFeed(LevelStream levels, Assignment assignment) {
        this.levels = levels;
        this.assignment = assignment;
        thread.setDaemon(true);
        thread.start();
    }

    private void readAll() {
        try {
            Digest.Builder whole = new Digest.Builder();
            long ordinal = 0;
            for (Level level = levels.next(); level != null; level = levels.next()) {
                Digest key = keyOf(level);
                whole.add(level.source().pack()).add(key.fingerprint());
                queue.put(new Item(++ordinal, level, assignment.shard().holds(level) ? key : null));
                begun.countDown();
            }
            input = whole.build();
        } catch (InterruptedException | RuntimeException | Error e) {
            failure = e;
        } finally {
            begun.countDown();
        }
    }

    /** By content, rules and options, and never by place or title. */
    private Digest keyOf(Level level) {
        GameEngine engine = Judge.engineOf(level.game());
        return keys.add(level.game().name())
                .add(engine.version())
                .add(assignment.optimize().name())
                .add(level.faults().isEmpty() ? engine.content(level) : "")
                .build();
    }

    /** Waits a while for the first level or the end of the input, and tells whether either has come. */
    boolean awaitStart(Duration longestWait) throws InterruptedException {
        boolean started = begun.await(longestWait.toNanos(), TimeUnit.NANOSECONDS);
        throwFailure();
        return started;
    }

    /** Up to {@code most} of the levels that have been read, after waiting a while for one if there is none. */
    List<Item> take(int most, Duration longestWait) throws InterruptedException {
        throwFailure();
        List<Item> items = new ArrayList<>();
        Item first = isExhausted() ? null : queue.poll(longestWait.toNanos(), TimeUnit.NANOSECONDS);
        if (first != null) {
            items.add(first);
            queue.drainTo(items, most - 1);
        }
        return items;
    }

    private void throwFailure() {
        Throwable thrown = failure;
        if (thrown != null) {
            throw Failures.unchecked(thrown);
        }
    }

    boolean isExhausted() {
        return input != null && queue.isEmpty();
    }

    /** Once the feed is exhausted, a digest of all levels of all shards. */
    Digest input() {
        return Objects.requireNonNull(input);
    }

    /** The thread never touches the database, so it is safe to interrupt. */
    @Override
    public void close() {
        thread.interrupt();
    }
}
