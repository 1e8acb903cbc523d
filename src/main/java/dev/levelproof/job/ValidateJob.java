package dev.levelproof.job;

import dev.levelproof.job.Reviewer.Reviewed;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.store.Exchange;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.ResultRecorder;
import dev.levelproof.store.Retention;
import dev.levelproof.store.Run;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.FatalStepExecutionException;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;

/** The job: a chunk step that judges and stores levels, then a step that writes the report. */
public final class ValidateJob {
    private static final Duration STOP_CHECK_INTERVAL = Duration.ofMillis(100);

    private final Assignment assignment;
    private final Audience audience;
    private final BooleanSupplier stopping;
    private final long startNanos = System.nanoTime();
    private @Nullable Run run;
    private @Nullable Path report;
    private @Nullable ReportException reportFailure;

    /** Once {@code stopping} turns true, the job commits what is done and ends. */
    public ValidateJob(Assignment assignment, Audience audience, BooleanSupplier stopping) {
        this.assignment = assignment;
        this.audience = audience;
        this.stopping = stopping;
    }

    /**
     * Runs the job, or resumes it if the database's newest run is the same one, interrupted.
     *
     * @return empty if it was stopped, or if the input holds no level, which leaves the database and report untouched
     * @throws ReportException if the report cannot be written
     */
    public Optional<CompletedRun> run(LevelStream levels, Location location) throws InterruptedException {
        try (LevelFeed feed = new LevelFeed(levels, assignment)) {
            while (!feed.awaitStart(STOP_CHECK_INTERVAL)) {
                if (stopping.getAsBoolean()) {
                    return Optional.empty();
                }
            }
            if (feed.isExhausted()) {
                return Optional.empty();
            }
            assignment.reports().checkWritable();
            return Database.use(location, Database.Access.CREATE, database -> run(feed, database));
        }
    }

    private Optional<CompletedRun> run(LevelFeed feed, Database database) {
        Runs runs = new Runs(database);
        Optional<Long> interrupted = runs.interrupted(assignment.request());
        interrupted.ifPresent(id -> audience.tell("Resuming run " + id + "."));
        long runId = interrupted.orElseGet(() -> runs.start(assignment.request()));

        JobExecution execution = execute(feed, database, runId);
        if (execution.getStatus() == BatchStatus.STOPPED) {
            return Optional.empty();
        }
        // A report that cannot be written is no reason to withhold the results: `report` can write it elsewhere.
        if (execution.getStatus() != BatchStatus.COMPLETED && reportFailure == null) {
            throw failureOf(execution);
        }
        runs.complete(runId);
        if (interrupted.isPresent()) {
            new Retention(database).deleteLooseSections();
        }
        if (reportFailure != null) {
            throw reportFailure.afterStoring(runId);
        }
        database.compactOnCloseIfSparse();
        return Optional.of(new CompletedRun(runId, Objects.requireNonNull(report)));
    }

    private JobExecution execute(LevelFeed feed, Database database, long runId) {
        BatchJobs jobs = new BatchJobs(database);
        JobRepository repository = jobs.repository();
        if (database.location().isShared()) {
            // Workers go on after their manager is killed. What they have done since is put into the cache.
            new Exchange(database, Worker.versionOf(assignment.build())).clear();
        }
        OutcomeCache cache = new OutcomeCache(database);
        ResultRecorder recorder = new ResultRecorder(database, runId, assignment.failOn());
        try (Judges judges = assignment.remote()
                ? new RemoteJudges(database, assignment, runId, audience)
                : new LocalJudges(assignment, runId)) {
            // Both steps run again in a restart, as the input may have changed and the results are to be shown.
            Step judge = new StepBuilder("judge", repository)
                    .<Harvest, Reviewed>chunk(1)
                    .transactionManager(database.transactions())
                    .reader(new HarvestReader(feed, cache, judges, assignment, runId, audience, stopping))
                    .listener(judges)
                    .processor(new Reviewer(assignment.policy()))
                    .writer(new HarvestWriter(cache, recorder, audience, (input, totals) -> {
                        Duration took = Duration.ofNanos(System.nanoTime() - startNanos);
                        run = new Runs(database).storeTotals(runId, input, totals, took);
                    }))
                    .allowStartIfComplete(true)
                    .build();
            Step writeReport = new StepBuilder("report", repository)
                    .tasklet((contribution, context) -> writeReport(database, contribution), database.transactions())
                    .allowStartIfComplete(true)
                    .build();
            Job job = new JobBuilder(BatchJobs.JOB, repository)
                    .start(judge)
                    .next(writeReport)
                    .build();
            return jobs.start(job, runId);
        }
    }

    private RepeatStatus writeReport(Database database, StepContribution contribution) {
        try {
            report = assignment.reports().write(database, Objects.requireNonNull(run), stopping);
        } catch (CancellationException stopped) {
            contribution.getStepExecution().setTerminateOnly();
        } catch (ReportException e) {
            reportFailure = e;
            throw e;
        }
        return RepeatStatus.FINISHED;
    }

    /** The first failure, as it was thrown. A step's comes before the job's, which may only follow from it. */
    private static RuntimeException failureOf(JobExecution execution) {
        Throwable first = Stream.concat(
                        execution.getStepExecutions().stream().flatMap(step -> step.getFailureExceptions().stream()),
                        execution.getFailureExceptions().stream())
                .findFirst()
                .orElseGet(() -> new IllegalStateException("The job ended as " + execution.getStatus()));
        Throwable cause = first.getCause();
        return Failures.unchecked(first instanceof FatalStepExecutionException && cause != null ? cause : first);
    }
}
