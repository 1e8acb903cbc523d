package dev.levelproof.job;

import dev.levelproof.config.Settings;
import dev.levelproof.job.RetryQueue.Retry;
import dev.levelproof.judge.engine.Failures;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.report.Text;
import dev.levelproof.store.CachedOutcome;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.scope.context.ChunkContext;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;

/** Keeps every thread on the levels of a {@link RetryQueue} until the time is up. Each transaction stores one try. */
final class RetryTasklet implements Tasklet, AutoCloseable {
    private static final Duration LEAST_TIME = Duration.ofMillis(20);

    private record Ended(
            Retry retry,
            @Nullable Judgement judgement,
            @Nullable LevelFault fault) {}

    private final RetryQueue queue;
    private final Settings settings;
    private final Duration total;
    private final long runId;
    private final Consumer<List<CachedOutcome>> cache;
    private final JobMonitor monitor;
    private final ExecutorService threads;
    private final CompletionService<Ended> searches;
    private volatile boolean closed;
    private long endNanos;
    private int levels;
    private int running;
    private int made;
    private int decided;

    RetryTasklet(
            RetryQueue queue,
            Settings settings,
            Duration total,
            long runId,
            Consumer<List<CachedOutcome>> cache,
            JobMonitor monitor) {
        this.queue = queue;
        this.settings = settings;
        this.total = total;
        this.runId = runId;
        this.cache = cache;
        this.monitor = monitor;
        this.threads = Executors.newFixedThreadPool(settings.threads());
        this.searches = new ExecutorCompletionService<>(threads);
    }

    @Override
    public RepeatStatus execute(StepContribution counts, ChunkContext chunk) throws InterruptedException {
        if (levels == 0 && !begin()) {
            return RepeatStatus.FINISHED;
        }
        while (running < settings.threads() && queue.size() > 0 && timeLeft().compareTo(LEAST_TIME) > 0) {
            Retry retry = queue.next();
            searches.submit(() -> search(retry));
            running++;
        }
        if (running == 0) {
            monitor.messages()
                    .accept("Decided " + decided + " of " + Text.count(levels, "unknown level") + " in " + made
                            + (made == 1 ? " try." : " tries."));
            return RepeatStatus.FINISHED;
        }
        Ended ended = take();
        // A search that a stop cuts short may lack its explanation or its shortening.
        if (!monitor.stopping().getAsBoolean()) {
            record(ended);
            counts.incrementWriteCount(1);
        }
        return RepeatStatus.CONTINUABLE;
    }

    private boolean begin() {
        levels = queue.size();
        endNanos = System.nanoTime() + total.toNanos();
        if (levels > 0) {
            monitor.messages()
                    .accept("Retrying " + Text.count(levels, "unknown level") + " for "
                            + Text.duration(total.toNanos() / 1e9) + ".");
        }
        return levels > 0;
    }

    private Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, endNanos - System.nanoTime()));
    }

    private Ended search(Retry retry) {
        Budget budget = new Budget(timeLeft(), retry.effort(), settings.budget().memoryBytes());
        BooleanSupplier cancelled = () ->
                closed || retry.candidate().isWithdrawn() || monitor.stopping().getAsBoolean();
        SolveOptions options =
                new SolveOptions(budget, settings.optimize(), true, SpareCores.NONE, cancelled, retry.seed());
        try {
            return new Ended(retry, Judgement.of(retry.candidate().level(), options), null);
        } catch (LevelFault fault) {
            return new Ended(retry, null, fault);
        }
    }

    private Ended take() throws InterruptedException {
        try {
            running--;
            return searches.take().get();
        } catch (ExecutionException e) {
            throw Failures.unchecked(Objects.requireNonNull(e.getCause()));
        }
    }

    private void record(Ended ended) {
        Retry retry = ended.retry();
        RetryQueue.Candidate candidate = retry.candidate();
        Judgement judgement = ended.judgement();
        if (judgement == null) {
            queue.withdraw(candidate);
            monitor.sink().fault(Objects.requireNonNull(ended.fault()));
            return;
        }
        boolean wasUnknown = candidate.entry().outcome().verdict() == Verdict.UNKNOWN;
        CachedOutcome found = CachedOutcome.of(
                candidate.entry().key(),
                judgement.outcome(),
                settings.optimize(),
                judgement.budget(),
                runId,
                judgement.seconds());
        cache.accept(List.of(queue.finish(retry, found)));
        made++;
        boolean isDecided = found.outcome().verdict() != Verdict.UNKNOWN;
        decided += wasUnknown && isDecided ? 1 : 0;
        // With effort and time to spare it was memory that ran out, and would again.
        if (isDecided || found.tries().effort() < retry.effort() / 2) {
            queue.withdraw(candidate);
        }
    }

    @Override
    public void close() {
        closed = true;
        threads.shutdown();
    }
}
