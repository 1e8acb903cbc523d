package dev.levelproof.job;

import dev.levelproof.store.Run;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import java.util.concurrent.CancellationException;
import org.springframework.batch.core.scope.context.ChunkContext;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;

/** Writes the report of the run that the step before has left in the job's execution context. */
record ReportTasklet(Database database, Reports reports, JobMonitor monitor) implements Tasklet {
    /** In the job's execution context once the report is written: its page. */
    static final String PAGE = "reportPage";

    @Override
    public RepeatStatus execute(StepContribution contribution, ChunkContext chunk) {
        StepExecution step = contribution.getStepExecution();
        ExecutionContext shared = step.getJobExecution().getExecutionContext();
        Run run = new Runs(database).withTotals(shared.getLong(ResultItemWriter.JUDGED_RUN));
        try {
            shared.putString(
                    PAGE,
                    reports.write(database, run, monitor.stopping(), monitor.messages())
                            .toString());
        } catch (CancellationException stopped) {
            step.setTerminateOnly();
        }
        return RepeatStatus.FINISHED;
    }
}
