package dev.levelproof.job;

import dev.levelproof.config.Settings;
import dev.levelproof.config.Version;
import dev.levelproof.judge.engine.Failures;
import dev.levelproof.judge.loop.JudgePool;
import dev.levelproof.judge.loop.Judges;
import dev.levelproof.judge.loop.LevelFeed;
import dev.levelproof.level.Optimize;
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
import java.util.stream.Stream;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.transaction.TransactionSystemException;

/** Runs {@code validate}: starts or resumes a run, has Spring Batch execute its {@link JobSteps}, and completes it. */
public final class ValidateJob {
    private static final Duration STOP_CHECK_INTERVAL = Duration.ofMillis(100);

    private final JobSettings settings;
    private final JobMonitor monitor;
    private final CacheKeys keys;
    private final long startNanos = System.nanoTime();

    /** Makes a job to be run once. */
    public ValidateJob(JobSettings settings, JobMonitor monitor) {
        this.settings = settings;
        this.monitor = monitor;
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
                if (monitor.stopping().getAsBoolean()) {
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
        interrupted.ifPresent(id -> monitor.messages().accept("Resuming run " + id + "."));
        long runId = interrupted.orElseGet(() -> runs.start(settings.request()));
        runs.setOrigin(runId, GitHead.of(settings.paths(), System.getenv()).withLabel(settings.label()));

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

    private JobExecution execute(LevelFeed feed, Database database, long runId) {
        BatchJobs jobs = new BatchJobs(database);
        Duration retryFor = settings.retryFor();
        Settings judging = settings.judging();
        try (JudgePool pool = new JudgePool(judging.threads(), judging.budget(), judging.optimize(), true);
                Judges judges = judges(database, runId, pool)) {
            JobSteps steps = new JobSteps(jobs.repository(), database, runId, settings, judges, monitor);
            JobBuilder job = new JobBuilder(BatchJobs.JOB, jobs.repository());
            if (retryFor == null) {
                return jobs.start(
                        job.start(steps.judge(feed, keys, startNanos))
                                .next(steps.report())
                                .build(),
                        runId);
            }
            DatabaseCache cache = steps.cache(false);
            RetryQueue unknown =
                    new RetryQueue(judging.budget(), Runtime.getRuntime().maxMemory() / 16);
            CacheKeys secondKeys = new CacheKeys(judging.optimize());
            try (SecondReading again = new SecondReading(settings, secondKeys)) {
                return jobs.start(
                        job.start(steps.search(feed, keys, cache, unknown))
                                .next(steps.retry(unknown, retryFor, pool, cache))
                                .next(steps.judge(again, secondKeys, startNanos))
                                .next(steps.report())
                                .build(),
                        runId);
            }
        }
    }

    private Judges judges(Database database, long runId, JudgePool pool) {
        if (database.location().isShared()) {
            RemoteJudges.collectLeftovers(database, Version.label());
        }
        Optimize optimize = settings.judging().optimize();
        return settings.remote()
                ? new RemoteJudges(database, Version.label(), pool, optimize, runId, monitor.messages())
                : pool;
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
