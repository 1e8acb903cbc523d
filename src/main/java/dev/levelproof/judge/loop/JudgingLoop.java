package dev.levelproof.judge.loop;

import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.policy.DesignReview;
import dev.levelproof.judge.policy.PackReview;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.level.budget.Budget;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes levels from a source, answers what it can from a cache, keeps the judges busy with the rest, and hands out
 * reviewed results in input order. Only one thread may use it.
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
    private final Cache cache;
    private final Judges judges;
    private final ProgressListener progress;
    private final DesignReview design;
    private final PackReview review;

    /** Every task that has not been handed out, in input order. The next two queues are parts of it. */
    private final Deque<LevelTask> window = new ArrayDeque<>();

    private final Deque<LevelTask> unreviewed = new ArrayDeque<>();
    /** The tasks whose results the review holds back until it has seen their neighbours. */
    private final Deque<LevelTask> inReview = new ArrayDeque<>();

    private @Nullable CertificateFolder certificates;
    private long windowBytes;
    private int withJudges;
    private boolean inputEnded;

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
            Policy policy,
            ProgressListener progress) {
        this.source = source;
        this.wanted = wanted;
        this.cache = cache;
        this.judges = judges;
        this.progress = progress;
        this.design = new DesignReview(policy);
        this.review = new PackReview(
                policy, result -> windowBytes += inReview.remove().conclude(result));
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
        new JudgingLoop(TaskSource.of(levels), level -> true, Cache.NONE, judges, policy, ProgressListener.NONE)
                .run(results::add);
        return List.copyOf(results);
    }

    /** Has each lost level certified, cached or not, unless the folder is null. That takes a {@link JudgePool}. */
    public JudgingLoop certifyingInto(@Nullable CertificateFolder folder) {
        certificates = folder;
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
        boolean answered = collect(admitted ? Duration.ZERO : POLL_INTERVAL);
        reviewInOrder();
        if (!inputEnded && source.isExhausted()) {
            inputEnded = true;
            progress.remaining(withJudges);
        }
        if (inputEnded && unreviewed.isEmpty()) {
            review.finish();
        }
        return admitted || answered;
    }

    /** Whether the next task in input order is finished. */
    public boolean hasNext() {
        return !window.isEmpty() && window.element().isFinished();
    }

    /** Only if {@link #hasNext}. */
    public LevelTask next() {
        LevelTask task = window.remove();
        windowBytes -= task.bytes();
        return task;
    }

    /** Whether every level of the input has been handed out. */
    public boolean isFinished() {
        return inputEnded && window.isEmpty();
    }

    private static void hand(LevelTask task, ResultSink sink) {
        if (!task.isWanted()) {
            sink.skip();
        }
        try {
            task.throwFault();
        } catch (LevelFault fault) {
            sink.fault(fault);
            return;
        }
        if (task.isWanted()) {
            sink.write(task.result());
        }
    }

    /** With idle judges there is always room: all that the window then holds may be waiting for a neighbour. */
    private boolean admit() {
        if (withJudges > 0 && (!judges.hasRoom() || windowBytes >= MOST_WAITING_BYTES)) {
            return false;
        }
        List<LevelTask> tasks = source.take(BATCH, withJudges == 0 ? POLL_INTERVAL : Duration.ZERO);
        List<LevelTask> toJudge = new ArrayList<>(tasks.size());
        for (LevelTask task : tasks) {
            window.add(task);
            unreviewed.add(task);
            windowBytes += task.bytes();
            if (wanted.test(task.level())) {
                task.want();
                toJudge.add(task);
            }
        }
        Map<LevelTask, Judgement> known = cache.lookUp(toJudge);
        for (LevelTask task : toJudge) {
            Judgement judgement = known.get(task);
            if (judgement != null) {
                windowBytes += task.answer(judgement);
                followUp(task);
            } else {
                submit(task);
            }
        }
        progress.advance(countReady(known.keySet().stream()));
        return !tasks.isEmpty();
    }

    private boolean collect(Duration longestWait) {
        List<Judges.Answer> answers = withJudges == 0 ? List.of() : judges.take(longestWait);
        for (Judges.Answer answer : answers) {
            Judgement judgement = answer.judgement();
            if (answer.fault() != null) {
                if (answer.fault().getCause() instanceof CertificateFolder.Unwritable unwritable) {
                    throw unwritable;
                }
                answer.task().fail(answer.fault());
            } else if (answer.certification() != null) {
                answer.task().answerCertificate(answer.certification());
                reviewDesign(answer.task());
            } else if (judgement == null) {
                windowBytes += answer.task().answerDesignReview(answer.design());
            } else {
                accept(answer.task(), judgement);
            }
        }
        withJudges -= answers.size();
        progress.advance(countReady(answers.stream().map(Judges.Answer::task)));
        return !answers.isEmpty();
    }

    private void accept(LevelTask task, Judgement fresh) {
        windowBytes += task.answer(fresh);
        cache.add(task);
        if (cache.searchesAgain(task)) {
            task.reopen();
            submit(task);
        } else {
            followUp(task);
        }
    }

    private void followUp(LevelTask task) {
        if (certificates != null && task.judgement().outcome().verdict().isLost()) {
            task.askForCertificate(certificates);
            submit(task);
        } else {
            reviewDesign(task);
        }
    }

    /** The design is reviewed in every run that asks for it, whether the outcome is cached or not. */
    private void reviewDesign(LevelTask task) {
        List<String> rules =
                design.rulesFor(task.level(), task.judgement().outcome().verdict());
        if (!rules.isEmpty()) {
            task.askForDesignReview(rules);
            submit(task);
        }
    }

    private void submit(LevelTask task) {
        withJudges++;
        judges.submit(task);
    }

    private static long countReady(Stream<LevelTask> tasks) {
        return tasks.filter(LevelTask::isReadyForReview).count();
    }

    private void reviewInOrder() {
        while (!unreviewed.isEmpty() && unreviewed.element().isReadyForReview()) {
            LevelTask task = unreviewed.remove();
            try {
                review(task);
            } catch (LevelFault fault) {
                inReview.removeLastOccurrence(task);
                task.fail(fault);
            }
        }
    }

    /** Notes, pack-wide rules and the policy are checked in every run, whether the outcome is cached or not. */
    private void review(LevelTask task) {
        task.throwFault();
        if (task.isWanted()) {
            Judgement judgement = task.judgement();
            boolean cached = judgement.cachedBy() != null;
            inReview.add(task);
            review.add(
                    Judge.review(task.level(), judgement.outcome(), cached, cached ? 0 : judgement.seconds()),
                    task.design());
        } else {
            review.addForeign(task.level());
        }
    }
}
