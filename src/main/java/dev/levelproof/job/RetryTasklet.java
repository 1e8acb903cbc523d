package dev.levelproof.job;

import dev.levelproof.config.Settings;
import dev.levelproof.job.RetryQueue.Retry;
import dev.levelproof.judge.loop.JudgePool;
import dev.levelproof.judge.loop.Reply;
import dev.levelproof.judge.loop.Request;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.report.Text;
import dev.levelproof.store.CachedOutcome;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.springframework.batch.core.scope.context.ChunkContext;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;

/** Keeps every thread on the levels of a {@link RetryQueue} until the time is up. Each try is committed as it ends. */
final class RetryTasklet implements Tasklet {
    private static final Duration LEAST_TIME = Duration.ofMillis(20);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    private final RetryQueue queue;
    private final Settings settings;
    private final Duration total;
    private final JudgePool pool;
    private final DatabaseCache cache;
    private final JobMonitor monitor;
    private final IdentityHashMap<Request, Retry> running = new IdentityHashMap<>();
    private long endNanos;
    private int levels;
    private int made;
    private int decided;

    RetryTasklet(
            RetryQueue queue,
            Settings settings,
            Duration total,
            JudgePool pool,
            DatabaseCache cache,
            JobMonitor monitor) {
        this.queue = queue;
        this.settings = settings;
        this.total = total;
        this.pool = pool;
        this.cache = cache;
        this.monitor = monitor;
    }

    @Override
    public RepeatStatus execute(StepContribution counts, ChunkContext chunk) {
        if (levels == 0 && !begin()) {
            return RepeatStatus.FINISHED;
        }
        while (running.size() < settings.threads()
                && queue.size() > 0
                && timeLeft().compareTo(LEAST_TIME) > 0) {
            submit(queue.next());
        }
        if (running.isEmpty()) {
            monitor.messages()
                    .accept("Decided " + decided + " of " + Text.count(levels, "unknown level") + " in " + made
                            + (made == 1 ? " try." : " tries."));
            return RepeatStatus.FINISHED;
        }
        List<Reply> replies = pool.take(LONGEST_WAIT);
        // A search that a stop cuts short may lack its explanation or its shortening.
        if (!monitor.stopping().getAsBoolean()) {
            replies.forEach(this::record);
            counts.incrementWriteCount(replies.size());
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

    private void submit(Retry retry) {
        Request request = new Request.Retry(
                retry.candidate().level(),
                new Budget(timeLeft(), retry.effort(), settings.budget().memoryBytes()),
                retry.seed(),
                () -> retry.candidate().isWithdrawn() || monitor.stopping().getAsBoolean());
        running.put(request, retry);
        pool.submit(request);
    }

    private void record(Reply reply) {
        Retry retry = Objects.requireNonNull(running.remove(reply.request()));
        RetryQueue.Candidate candidate = retry.candidate();
        if (reply instanceof Reply.Failed failed) {
            queue.withdraw(candidate);
            monitor.sink().fault(failed.fault());
            return;
        }
        boolean wasUnknown = candidate.entry().outcome().verdict() == Verdict.UNKNOWN;
        CachedOutcome found = cache.entryOf(candidate.entry().key(), ((Reply.Searched) reply).judgement());
        cache.store(List.of(queue.finish(retry, found)));
        made++;
        boolean isDecided = found.outcome().verdict() != Verdict.UNKNOWN;
        decided += wasUnknown && isDecided ? 1 : 0;
        // With effort and time to spare it was memory that ran out, and would again.
        if (isDecided || found.tries().effort() < retry.effort() / 2) {
            queue.withdraw(candidate);
        }
    }
}
