package dev.levelproof.job;

import dev.levelproof.judge.engine.Failures;
import dev.levelproof.store.database.Database;
import java.util.List;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobExecutionException;
import org.springframework.batch.core.job.JobInstance;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.JdbcJobRepositoryFactoryBean;
import org.springframework.core.task.SyncTaskExecutor;

/**
 * Spring Batch's JDBC repository and operator, with one job instance for each run. They are wired by hand: an
 * application context would add nothing but time to each start.
 */
final class BatchJobs {
    static final String JOB = "validate";

    private final JobRepository repository;
    private final TaskExecutorJobOperator operator = new TaskExecutorJobOperator();

    BatchJobs(Database database) {
        try {
            JdbcJobRepositoryFactoryBean factory = new JdbcJobRepositoryFactoryBean();
            factory.setDataSource(database.connections());
            factory.setTransactionManager(database.transactions());
            factory.afterPropertiesSet();
            repository = factory.getObject();
            operator.setJobRepository(repository);
            operator.setJobRegistry(new MapJobRegistry());
            operator.setTaskExecutor(new SyncTaskExecutor());
            operator.afterPropertiesSet();
        } catch (Exception e) {
            throw Failures.unchecked(e);
        }
    }

    JobRepository repository() {
        return repository;
    }

    /** Runs the job on this thread; as a restart, if the run has been tried before. */
    JobExecution start(Job job, long runId) {
        JobInstance instance = repository.getJobInstance(JOB, parametersOf(runId));
        if (instance != null) {
            makeRestartable(instance);
        }
        try {
            return operator.start(job, parametersOf(runId));
        } catch (JobExecutionException e) {
            throw Failures.unchecked(e);
        }
    }

    /** Only one process can have the database, so an execution that claims to be running was killed. */
    private void makeRestartable(JobInstance instance) {
        List<JobExecution> executions = repository.getJobExecutions(instance);
        executions.stream().filter(JobExecution::isRunning).forEach(operator::recover);
        // A kill between two of its writes, or a full disk, can leave records that Spring Batch refuses to restart
        // from. They hold nothing that the job needs.
        if (executions.isEmpty() || !executions.stream().allMatch(BatchJobs::isRestartable)) {
            repository.deleteJobInstance(instance);
        }
    }

    private static boolean isRestartable(JobExecution execution) {
        return (execution.getStatus() == BatchStatus.FAILED || execution.getStatus() == BatchStatus.STOPPED)
                && execution.getStepExecutions().stream()
                        .noneMatch(step -> step.getStatus().isRunning() || step.getStatus() == BatchStatus.UNKNOWN);
    }

    /** Deletes what Spring Batch has recorded of a run. */
    void forget(long runId) {
        JobInstance instance = repository.getJobInstance(JOB, parametersOf(runId));
        if (instance != null) {
            repository.deleteJobInstance(instance);
        }
    }

    private static JobParameters parametersOf(long runId) {
        return new JobParametersBuilder().addLong("run", runId).toJobParameters();
    }
}
