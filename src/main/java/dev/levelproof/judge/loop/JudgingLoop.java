package dev.levelproof.judge.loop;

import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.policy.DesignReview;
import dev.levelproof.judge.policy.PackReview;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.level.budget.Budget;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes levels from a source, sends them through the {@link LevelFlow}, and hands out reviewed results in input order.
 * Only one thread may use it.
 *
 * <p>While one level is slow, the judges go on past it. Their outcomes reach the cache at once, and their results
 * wait. Reading stops when those would fill their share of the heap.
 */
public final class JudgingLoop {
    /** The most levels that are looked up, and submitted, at a time. */
    public static final int BATCH = 500;

    private static final Duration POLL_INTERVAL = Duration.ofMillis(20);
    private static final long MOST_WAITING_BYTES = Runtime.getRuntime().maxMemory() / 8;

    private final TaskSource source;
    private final Predicate<Level> wanted;
    private final Judges judges;
    private final Budget budget;
    private final ProgressListener progress;
    private final LevelFlow flow;
    private final PackReview review;

    /** Every level that has not been handed out, in input order. The next three collections are parts of it. */
    private final Deque<Slot> window = new ArrayDeque<>();

    /** By ordinal. */
    private final Map<Long, Slot> inFlow = new HashMap<>();

    private final Deque<Slot> unreviewed = new ArrayDeque<>();
    /** The levels whose results the review holds back until it has seen their neighbours. */
    private final Deque<Slot> inReview = new ArrayDeque<>();

    private long bytesHeld;
    private long bytesHandedOut;
    private boolean inputEnded;

    /** A level's place in the window, which is filled as the level leaves the flow and then the review. */
    private final class Slot {
        private final Level level;
        private final boolean wanted;
        private long bytes;
        private LevelFlow.@Nullable Examined examined;
        private @Nullable FinishedLevel finished;

        Slot(Level level, boolean wanted) {
            this.level = level;
            this.wanted = wanted;
            grow(Footprint.of(level));
        }

        void grow(long more) {
            bytes += more;
            bytesHeld += more;
        }
    }

    private final class IntoSlots implements LevelFlow.Outlet {
        @Override
        public void examined(LevelFlow.Examined level) {
            Slot slot = slotOf(level.task());
            slot.examined = level;
            slot.grow(Footprint.of(level.judgement().outcome()) + Footprint.of(level.design()));
        }

        @Override
        public void failed(LevelTask task, LevelFault fault) {
            slotOf(task).finished = new FinishedLevel.Failed(fault, true);
        }

        private Slot slotOf(LevelTask task) {
            return Objects.requireNonNull(inFlow.remove(task.ordinal()));
        }
    }

    /**
     * Makes a loop, which does nothing until it is run or advanced.
     *
     * @param wanted is asked once for each level, in input order. The others are only compared with those it accepts.
     */
    public JudgingLoop(
            TaskSource source,
            Predicate<Level> wanted,
            Cache cache,
            Judges judges,
            Budget budget,
            Policy policy,
            ProgressListener progress) {
        this.source = source;
        this.wanted = wanted;
        this.judges = judges;
        this.budget = budget;
        this.progress = progress;
        this.flow = new LevelFlow(cache, judges, new DesignReview(policy), new IntoSlots());
        this.review = new PackReview(policy, this::conclude);
    }

    /**
     * Judges levels one after the other on the calling thread.
     *
     * @throws CancellationException if the thread is interrupted
     * @throws LevelFault if Levelproof itself fails
     */
    public static List<Result> judgeAll(List<Level> levels, Budget budget, Optimize optimize, Policy policy) {
        List<Result> results = new ArrayList<>();
        Judges judges = new CallingThreadJudge(budget, optimize);
        new JudgingLoop(TaskSource.of(levels), level -> true, Cache.NONE, judges, budget, policy, ProgressListener.NONE)
                .run(results::add);
        return List.copyOf(results);
    }

    /** Has each lost level certified, cached or not, unless the folder is null. */
    public JudgingLoop certifyingInto(@Nullable CertificateFolder folder) {
        flow.certifyInto(folder);
        return this;
    }

    /** Goes on to the end of the input. A caller with other things to do uses {@link #advance} and {@link #next}. */
    public void run(ResultSink sink) {
        while (!isFinished()) {
            advance();
            while (hasNext()) {
                hand(next(), sink);
            }
            sink.flush();
        }
    }

    /** Does what can be done now, or else waits a moment. Tells whether any level came in or was answered. */
    public boolean advance() {
        boolean admitted = admit();
        int before = flow.waiting();
        boolean answered = flow.collect(admitted ? Duration.ZERO : POLL_INTERVAL);
        progress.advance(before - flow.waiting());
        reviewInOrder();
        if (!inputEnded && source.isExhausted()) {
            inputEnded = true;
            progress.remaining(flow.waiting());
        }
        if (inputEnded && unreviewed.isEmpty()) {
            review.finish();
        }
        return admitted || answered;
    }

    /** Whether the next level in input order is finished. */
    public boolean hasNext() {
        return !window.isEmpty() && window.element().finished != null;
    }

    /** Only if {@link #hasNext}. */
    public FinishedLevel next() {
        Slot slot = window.remove();
        bytesHeld -= slot.bytes;
        bytesHandedOut += slot.bytes;
        return Objects.requireNonNull(slot.finished);
    }

    /** The heap that all levels so far took, with their results. */
    public long bytesHandedOut() {
        return bytesHandedOut;
    }

    /** Whether every level of the input has been handed out. */
    public boolean isFinished() {
        return inputEnded && window.isEmpty();
    }

    private static void hand(FinishedLevel level, ResultSink sink) {
        Optional<FinishedLevel.Judged> judged;
        try {
            judged = level.unlessSkipped(sink::skip);
        } catch (LevelFault fault) {
            sink.fault(fault);
            return;
        }
        judged.ifPresent(wanted -> sink.write(wanted.result()));
    }

    /** With idle judges there is always room: all that the window then holds may be waiting for a neighbour. */
    private boolean admit() {
        int before = flow.waiting();
        if (before > 0 && (!judges.hasRoom() || bytesHeld >= MOST_WAITING_BYTES)) {
            return false;
        }
        List<LevelTask> tasks = source.take(BATCH, before == 0 ? POLL_INTERVAL : Duration.ZERO);
        List<LevelTask> toJudge = new ArrayList<>(tasks.size());
        for (LevelTask task : tasks) {
            Slot slot = new Slot(task.level(), wanted.test(task.level()));
            window.add(slot);
            unreviewed.add(slot);
            if (slot.wanted) {
                inFlow.put(task.ordinal(), slot);
                toJudge.add(task);
            }
        }
        flow.start(toJudge);
        progress.advance(before + toJudge.size() - flow.waiting());
        return !tasks.isEmpty();
    }

    private void reviewInOrder() {
        while (!unreviewed.isEmpty() && hasLeftFlow(unreviewed.element())) {
            Slot slot = unreviewed.remove();
            try {
                review(slot);
            } catch (LevelFault fault) {
                inReview.removeLastOccurrence(slot);
                slot.finished = new FinishedLevel.Failed(fault, slot.wanted);
            }
        }
    }

    private static boolean hasLeftFlow(Slot slot) {
        return !slot.wanted || slot.examined != null || slot.finished != null;
    }

    /** Notes, pack-wide rules and the policy are checked in every run, whether the outcome is cached or not. */
    private void review(Slot slot) {
        LevelFlow.Examined examined = slot.examined;
        if (examined != null) {
            Judgement judgement = examined.judgement();
            boolean cached = judgement.cachedBy() != null;
            inReview.add(slot);
            review.add(
                    Judge.review(
                            examined.task().level(),
                            judgement.outcome(),
                            budget,
                            cached,
                            cached ? 0 : judgement.seconds()),
                    examined.design());
        } else if (!slot.wanted) {
            review.addForeign(slot.level);
            slot.finished = new FinishedLevel.Skipped();
        }
    }

    private void conclude(Result reviewed) {
        Slot slot = inReview.remove();
        LevelFlow.Examined examined = Objects.requireNonNull(slot.examined);
        Result result = reviewed.withTries(examined.judgement().tries()).withCertification(examined.certification());
        slot.finished = new FinishedLevel.Judged(examined.task(), examined.judgement(), result);
        slot.grow(Footprint.of(reviewed.findings()));
    }
}
