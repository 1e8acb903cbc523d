package dev.levelproof.judge.loop;

import dev.levelproof.judge.engine.Failures;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads levels on a thread of its own. So reading overlaps with the start of the database, and a slow pipe holds up
 * neither the results before it, nor commits, nor a stop.
 */
public final class LevelFeed implements TaskSource, AutoCloseable {
    static final byte[] NO_KEY = {};

    private static final int MOST_LEVELS = 4096;

    private final Thread thread;
    private final Deque<LevelTask> queue = new ArrayDeque<>();
    private long queuedBytes;
    private boolean ended;
    private @Nullable Throwable failure;

    /** Starts to read, until {@code levels} gives null. */
    public LevelFeed(Supplier<@Nullable Level> levels) {
        this(levels, level -> NO_KEY);
    }

    /** The same, and works out each level's {@link LevelTask#key} on the reading thread, in input order. */
    public LevelFeed(Supplier<@Nullable Level> levels, Function<Level, byte[]> keys) {
        thread = new Thread(() -> readAll(levels, keys), "read");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits a while for a level or the end of the input, and tells whether either has come. */
    public synchronized boolean await(Duration longestWait) {
        long due = System.nanoTime() + longestWait.toNanos();
        try {
            for (long left = longestWait.toNanos();
                    left > 0 && queue.isEmpty() && !ended;
                    left = due - System.nanoTime()) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            throw Failures.unchecked(e);
        }
        if (failure != null) {
            throw Failures.unchecked(failure);
        }
        return ended || !queue.isEmpty();
    }

    @Override
    public synchronized List<LevelTask> take(int most, Duration longestWait) {
        await(longestWait);
        List<LevelTask> tasks = new ArrayList<>();
        while (tasks.size() < most && !queue.isEmpty()) {
            queuedBytes -= Footprint.of(queue.element().level());
            tasks.add(queue.remove());
        }
        notifyAll();
        return tasks;
    }

    @Override
    public synchronized boolean isExhausted() {
        return ended && failure == null && queue.isEmpty();
    }

    /** The thread never touches the database, so it is safe to interrupt. */
    @Override
    public void close() {
        thread.interrupt();
    }

    private void readAll(Supplier<@Nullable Level> levels, Function<Level, byte[]> keys) {
        try {
            long ordinal = 0;
            for (Level level = levels.get(); level != null; level = levels.get()) {
                put(new LevelTask(++ordinal, level, keys.apply(level)));
            }
            end(null);
        } catch (InterruptedException | RuntimeException | Error e) {
            end(e);
        }
    }

    /** Waits afterwards, so that no further level is read while the queue is full. */
    private synchronized void put(LevelTask task) throws InterruptedException {
        queue.add(task);
        queuedBytes += Footprint.of(task.level());
        if (queue.size() == 1) {
            notifyAll();
        }
        while (queue.size() >= MOST_LEVELS || queuedBytes >= Footprint.BUFFER) {
            wait();
        }
    }

    private synchronized void end(@Nullable Throwable cause) {
        failure = cause;
        ended = true;
        notifyAll();
    }
}
