package dev.levelproof.job;

import dev.levelproof.config.Settings;
import dev.levelproof.job.history.LevelHistory;
import dev.levelproof.judge.loop.FinishedLevel;
import dev.levelproof.judge.loop.JudgePool;
import dev.levelproof.judge.loop.Judges;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.judge.loop.TaskSource;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.listener.ExecutionContextPromotionListener;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.core.step.tasklet.TaskletStep;
import org.springframework.batch.infrastructure.item.ItemStream;

/** Wires the steps of one run. All run again in a restart, as the input may have changed and must be shown. */
record JobSteps(
        JobRepository repository,
        Database database,
        long runId,
        JobSettings settings,
        Judges judges,
        JobMonitor monitor) {

    DatabaseCache cache(boolean afterRetries) {
        LevelHistory versions = new LevelHistory(database, settings.input(), monitor.messages());
        return new DatabaseCache(database, versions, settings, judges.budget(), runId, afterRetries);
    }

    /** The ordinary pass of a run with retries. It fills the cache, and queues the levels that stay unknown. */
    Step search(TaskSource source, CacheKeys keys, DatabaseCache cache, RetryQueue unknown) {
        LevelItemReader reader = new LevelItemReader(loop(source, cache, monitor.progress()), keys);
        Tasklet chunks = new ChunkTasklet<FinishedLevel, FinishedLevel.Judged>(
                new ChunkCompletionPolicy(reader, monitor.stopping()),
                reader,
                level -> level.unlessSkipped(() -> {})
                        .filter(judged -> judged.result().verdict() == Verdict.UNKNOWN)
                        .orElse(null),
                chunk -> chunk.forEach(judged -> unknown.add(judged.task().level(), cache.entryOfUnknown(judged))),
                // The judge step meets the level again, and reports it.
                fault -> {});
        return step("search", chunks, cache);
    }

    Step retry(RetryQueue unknown, Duration total, JudgePool pool, DatabaseCache cache) {
        return step("retry", new RetryTasklet(unknown, settings.judging(), total, pool, cache, monitor));
    }

    /** Stores and shows the results. The run's time is counted from {@code startNanos}. */
    Step judge(TaskSource source, CacheKeys keys, long startNanos) {
        boolean afterRetries = settings.retryFor() != null;
        DatabaseCache cache = cache(afterRetries);
        JudgingLoop loop = loop(source, cache, afterRetries ? ProgressListener.NONE : monitor.progress());
        LevelItemReader reader =
                new LevelItemReader(loop.certifyingInto(settings.judging().certificates()), keys);
        ResultItemWriter writer =
                new ResultItemWriter(database, runId, settings.judging().failOn(), monitor.sink(), startNanos);
        Tasklet chunks = new ChunkTasklet<>(
                new ChunkCompletionPolicy(reader, monitor.stopping()),
                reader,
                new LevelItemProcessor(runId, monitor.sink()),
                writer,
                monitor.sink()::fault);
        ExecutionContextPromotionListener promotion = new ExecutionContextPromotionListener();
        promotion.setKeys(new String[] {ResultItemWriter.JUDGED_RUN});

        TaskletStep step = step("judge", chunks, cache, reader, writer);
        step.registerStepExecutionListener(writer);
        step.registerStepExecutionListener(promotion);
        return step;
    }

    Step report() {
        return step("report", new ReportTasklet(database, settings.reports(), monitor));
    }

    private JudgingLoop loop(TaskSource source, DatabaseCache cache, ProgressListener progress) {
        Settings judging = settings.judging();
        return new JudgingLoop(
                source, judging.shard()::holds, cache, judges, judging.budget(), judging.policy(), progress);
    }

    private TaskletStep step(String name, Tasklet tasklet, ItemStream... streams) {
        TaskletStep step = new StepBuilder(name, repository)
                .tasklet(tasklet, database.transactions())
                .allowStartIfComplete(true)
                .build();
        step.setStreams(streams);
        step.setInterruptionPolicy(execution -> {
            if (monitor.stopping().getAsBoolean()) {
                throw new JobInterruptedException("Stopped by a signal");
            }
        });
        return step;
    }
}
