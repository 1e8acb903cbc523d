package dev.levelproof.job;

import dev.levelproof.judge.engine.LevelFault;
import java.util.Objects;
import java.util.function.Consumer;
import org.springframework.batch.core.scope.context.ChunkContext;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemProcessor;
import org.springframework.batch.infrastructure.item.ItemReader;
import org.springframework.batch.infrastructure.item.ItemWriter;
import org.springframework.batch.infrastructure.repeat.CompletionPolicy;
import org.springframework.batch.infrastructure.repeat.RepeatContext;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;
import org.springframework.batch.infrastructure.repeat.support.RepeatSynchronizationManager;

/**
 * Reads, processes and writes one chunk a transaction, for as long as a completion policy says, and keeps the step's
 * counts. A level that Levelproof fails on is skipped.
 *
 * <p>Spring Batch 6's own chunk step takes only a fixed size. The older one that takes a policy is marked for removal,
 * and asks it only after a read, which here may take as long as a search.
 */
record ChunkTasklet<I, O>(
        CompletionPolicy policy,
        ItemReader<I> reader,
        ItemProcessor<I, O> processor,
        ItemWriter<O> writer,
        Consumer<LevelFault> skips)
        implements Tasklet {
    @Override
    public RepeatStatus execute(StepContribution counts, ChunkContext context) throws Exception {
        Chunk<O> outputs = new Chunk<>();
        RepeatContext chunk = policy.start(Objects.requireNonNull(RepeatSynchronizationManager.getContext()));
        boolean more = true;
        while (more && !policy.isComplete(chunk)) {
            I item = reader.read();
            more = item != null;
            if (item != null) {
                policy.update(chunk);
                counts.incrementReadCount();
                process(item, outputs, counts);
            }
        }
        writer.write(outputs);
        counts.incrementWriteCount(outputs.size());
        return RepeatStatus.continueIf(more);
    }

    private void process(I item, Chunk<O> outputs, StepContribution counts) throws Exception {
        try {
            O output = processor.process(item);
            if (output == null) {
                counts.incrementFilterCount(1);
            } else {
                outputs.add(output);
            }
        } catch (LevelFault fault) {
            counts.incrementProcessSkipCount();
            skips.accept(fault);
        }
    }
}
