package dev.levelproof.cli;

import dev.levelproof.judge.JudgePool;
import dev.levelproof.judge.Judged;
import dev.levelproof.judge.LevelFault;
import dev.levelproof.judge.PackReview;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.pack.LevelStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Judges a stream of levels on all threads with no database, and hands on the results in input order.
 *
 * <p>While one level is slow, the other threads go on past it, and their results wait. Reading stops when those
 * would fill their share of the heap.
 */
final class OrderedRun {
    private static final Duration PATIENCE = Duration.ofMillis(50);
    private static final long MOST_WAITING_BYTES = Runtime.getRuntime().maxMemory() / 12;

    /** Where the results go. */
    interface Sink {
        void write(Result result);

        /** Unless it is overridden, a level without a verdict ends the command. */
        default void fault(LevelFault fault) {
            throw fault;
        }

        /** Called for a level that is not wanted. */
        default void skip() {}

        /** Called when there is nothing more to hand on for the moment. */
        default void flush() {}
    }

    private record Waiting(long ticket, Level level, boolean wanted, long bytes) {}

    private final Settings settings;
    private final Progress progress;
    private final Sink sink;
    private final PackReview review;
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private final Map<Long, Judged> finished = new HashMap<>();
    /** A diff judges two sides under one bar. */
    private final long doneBefore;

    private long waitingBytes;
    private long submitted;

    OrderedRun(Settings settings, Progress progress, Sink sink) {
        this.settings = settings;
        this.progress = progress;
        this.sink = sink;
        this.doneBefore = progress.done();
        this.review = new PackReview(settings.policy(), sink::write);
    }

    /**
     * Judges the levels that are wanted. The others are only compared with them.
     *
     * @param rate whether to work out difficulties and explanations
     */
    void judge(LevelStream levels, Predicate<Level> wanted, boolean rate) {
        try (JudgePool pool = new JudgePool(settings.threads(), settings.budget(), settings.optimize(), rate)) {
            boolean more = true;
            while (more || !waiting.isEmpty()) {
                more = more && feed(levels, wanted, pool);
                List<Judged> taken = pool.take(more && canFeed(pool) ? Duration.ZERO : PATIENCE);
                taken.forEach(judged -> finished.put(judged.ticket(), judged));
                progress.advance(taken.size());
                handOn();
                sink.flush();
            }
        }
        review.finish();
    }

    /** Returns false at the end of the input. A slow source, such as a generator's pipe, is left now and then. */
    private boolean feed(LevelStream levels, Predicate<Level> wanted, JudgePool pool) {
        long start = System.nanoTime();
        while (canFeed(pool) && System.nanoTime() - start < PATIENCE.toNanos()) {
            Level level = levels.next();
            if (level == null) {
                progress.total(doneBefore + submitted);
                return false;
            }
            Waiting next = new Waiting(submitted, level, wanted.test(level), JudgePool.estimateBytes(level));
            waiting.add(next);
            waitingBytes += next.bytes();
            if (next.wanted()) {
                pool.submit(submitted++, level);
            }
        }
        return true;
    }

    private boolean canFeed(JudgePool pool) {
        return pool.hasRoom() && (waitingBytes < MOST_WAITING_BYTES || waiting.size() < settings.threads());
    }

    private void handOn() {
        while (!waiting.isEmpty()) {
            Waiting first = waiting.element();
            Judged judged = first.wanted() ? finished.remove(first.ticket()) : null;
            if (first.wanted() && judged == null) {
                return;
            }
            waitingBytes -= waiting.remove().bytes();
            try {
                if (judged != null) {
                    review.add(judged.result());
                } else {
                    sink.skip();
                    review.addForeign(first.level());
                }
            } catch (LevelFault fault) {
                sink.fault(fault);
            }
        }
    }
}
