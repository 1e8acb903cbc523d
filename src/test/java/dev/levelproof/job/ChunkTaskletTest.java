package dev.levelproof.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.engine.LevelFault;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.ResourcelessJobRepository;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.support.ListItemReader;
import org.springframework.batch.infrastructure.repeat.policy.SimpleCompletionPolicy;

class ChunkTaskletTest {
    @Test
    void aFaultIsSkippedAndEveryItemIsCountedOnce() throws JobInterruptedException {
        List<List<String>> chunks = new ArrayList<>();
        List<String> skips = new ArrayList<>();
        Tasklet tasklet = new ChunkTasklet<String, String>(
                new SimpleCompletionPolicy(3),
                new ListItemReader<>(List.of("a", "fault", "foreign", "b", "c")),
                item -> switch (item) {
                    case "fault" -> throw new LevelFault(item);
                    case "foreign" -> null;
                    default -> item;
                },
                chunk -> chunks.add(List.copyOf(chunk.getItems())),
                fault -> skips.add(fault.getMessage()));
        JobRepository repository = new ResourcelessJobRepository();
        JobParameters none = new JobParameters();
        JobExecution job =
                repository.createJobExecution(repository.createJobInstance("job", none), none, new ExecutionContext());
        StepExecution step = repository.createStepExecution("step", job);

        new StepBuilder("step", repository).tasklet(tasklet).build().execute(step);

        assertThat(chunks).containsExactly(List.of("a"), List.of("b", "c"));
        assertThat(skips).containsExactly("fault");
        assertThat(List.of(
                        step.getReadCount(), step.getProcessSkipCount(), step.getFilterCount(), step.getWriteCount()))
                .containsExactly(5L, 1L, 1L, 3L);
    }
}
