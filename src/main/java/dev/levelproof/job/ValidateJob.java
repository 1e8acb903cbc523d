package dev.levelproof.job;

import dev.levelproof.config.Settings;
import dev.levelproof.config.Version;
import dev.levelproof.judge.Failures;
import dev.levelproof.judge.loop.JudgePool;
import dev.levelproof.judge.loop.Judges;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.loop.LevelFeed;
import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.remote.RemoteJudges;
import dev.levelproof.store.Retention;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.listener.ExecutionContextPromotionListener;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.core.step.tasklet.TaskletStep;
import org.springframework.transaction.TransactionSystemException;

/** The job: a chunk-oriented step that judges and stores levels, then a step that writes the report. */
public final class ValidateJob {
    private static final Duration STOP_CHECK_INTERVAL = Duration.ofMillis(100);

    private final JobSettings settings;
    private final ResultSink sink;
    private final ProgressListener progress;
    private final Consumer<String> messages;
    private final BooleanSupplier stopping;
    private final CacheKeys keys;
    private final long startNanos = System.nanoTime();

    /**
     * Makes a job to be run once.
     *
     * @param sink gets each result once its outcome is committed
     * @param stopping once it turns true, the job commits what is done and ends
     */
    public ValidateJob(
            JobSettings settings,
            ResultSink sink,
            ProgressListener progress,
            Consumer<String> messages,
            BooleanSupplier stopping) {
        this.settings = settings;
        this.sink = sink;
        this.progress = progress;
        this.messages = messages;
        this.stopping = stopping;
        this.keys = new CacheKeys(settings.judging().optimize());
    }

    /**
     * Runs the job, or resumes it if the database's newest run is the same one, interrupted.
     *
     * @return empty if it was stopped, or if the input holds no level, which leaves the database and report untouched
     * @throws ReportException if the report cannot be written
     */
    public Optional<CompletedRun> run(LevelStream levels, Location location) {
        try (LevelFeed feed = new LevelFeed(levels::next, keys::next)) {
            while (!feed.await(STOP_CHECK_INTERVAL)) {
                if (stopping.getAsBoolean()) {
                    return Optional.empty();
                }
            }
            if (feed.isExhausted()) {
                return Optional.empty();
            }
            settings.reports().checkWritable();
            return Database.use(location, Database.Access.CREATE, database -> run(feed, database));
        }
    }

    private Optional<CompletedRun> run(LevelFeed feed, Database database) {
        Runs runs = new Runs(database);
        Optional<Long> interrupted = runs.interrupted(settings.request());
        interrupted.ifPresent(id -> messages.accept("Resuming run " + id + "."));
        long runId = interrupted.orElseGet(() -> runs.start(settings.request()));

        JobExecution execution = execute(feed, database, runId);
        if (execution.getStatus() == BatchStatus.STOPPED) {
            return Optional.empty();
        }
        RuntimeException failure = execution.getStatus() == BatchStatus.COMPLETED ? null : failureOf(execution);
        // A report that cannot be written is no reason to withhold the results: `report` can write it elsewhere.
        if (failure != null && !(failure instanceof ReportException)) {
            throw failure;
        }
        runs.complete(runId);
        if (interrupted.isPresent()) {
            new Retention(database).deleteLooseSections();
        }
        if (failure instanceof ReportException unwritten) {
            throw unwritten.afterStoring(runId);
        }
        database.compactOnCloseIfSparse();
        return Optional.of(
                new CompletedRun(runId, Path.of(execution.getExecutionContext().getString(ReportTasklet.PAGE))));
    }

    /** Both steps run again in a restart, as the input may have changed and the results are to be shown. */
    private JobExecution execute(LevelFeed feed, Database database, long runId) {
        BatchJobs jobs = new BatchJobs(database);
        JobRepository repository = jobs.repository();
        try (Judges judges = judges(database, runId)) {
            Step report = new StepBuilder("report", repository)
                    .tasklet(new ReportTasklet(database, settings.reports(), stopping), database.transactions())
                    .allowStartIfComplete(true)
                    .build();
            Job job = new JobBuilder(BatchJobs.JOB, repository)
                    .start(judgeStep(repository, feed, judges, database, runId))
                    .next(report)
                    .build();
            return jobs.start(job, runId);
        }
    }

    private Judges judges(Database database, long runId) {
        Settings judging = settings.judging();
        if (database.location().isShared()) {
            RemoteJudges.collectLeftovers(database, Version.label());
        }
        return settings.remote()
                ? new RemoteJudges(database, Version.label(), judging.budget(), judging.optimize(), runId, messages)
                : new JudgePool(judging.threads(), judging.budget(), judging.optimize(), true);
    }

    private Step judgeStep(JobRepository repository, LevelFeed feed, Judges judges, Database database, long runId) {
        Settings judging = settings.judging();
        DatabaseCache cache = new DatabaseCache(database, settings, judges.budget(), runId);
        LevelItemReader reader = new LevelItemReader(
                new JudgingLoop(feed, judging.shard()::holds, cache, judges, judging.policy(), progress), keys);
        ResultItemWriter writer = new ResultItemWriter(database, runId, judging.failOn(), sink, startNanos);
        Tasklet chunks = new ChunkTasklet<>(
                new ChunkCompletionPolicy(reader, stopping),
                reader,
                new LevelItemProcessor(runId, sink),
                writer,
                sink::fault);
        ExecutionContextPromotionListener promotion = new ExecutionContextPromotionListener();
        promotion.setKeys(new String[] {ResultItemWriter.JUDGED_RUN});

        TaskletStep step = new StepBuilder("judge", repository)
                .tasklet(chunks, database.transactions()).stream(cache).stream(reader).stream(writer)
                        .allowStartIfComplete(true)
                        .build();
        step.registerStepExecutionListener(writer);
        step.registerStepExecutionListener(promotion);
        if (judges instanceof RemoteJudges manager) {
            step.registerStepExecutionListener(manager);
        }
        step.setInterruptionPolicy(execution -> {
            if (stopping.getAsBoolean()) {
                throw new JobInterruptedException("Stopped by a signal");
            }
        });
        return step;
    }

    /** The first failure, as it was thrown. A step's comes before the job's, which may only follow from it. */
    private static RuntimeException failureOf(JobExecution execution) {
        Throwable first = Stream.concat(
                        execution.getStepExecutions().stream().flatMap(step -> step.getFailureExceptions().stream()),
                        execution.getFailureExceptions().stream())
                .findFirst()
                .orElseGet(() -> new IllegalStateException("The job ended as " + execution.getStatus()));
        // A rollback that fails, as it does once H2 has run out of memory, hides what led to it.
        return Failures.unchecked(
                first instanceof TransactionSystemException rollback
                        ? Objects.requireNonNullElse(rollback.getOriginalException(), first)
                        : first);
    }
}
