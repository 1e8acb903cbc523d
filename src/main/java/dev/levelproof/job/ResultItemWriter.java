package dev.levelproof.job;

import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.FailOn;
import dev.levelproof.store.Digest;
import dev.levelproof.store.ResultRecorder;
import dev.levelproof.store.Runs;
import dev.levelproof.store.StoredResult;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.listener.StepExecutionListener;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.ItemStreamWriter;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Stores results, and shows them once they are committed: what a user has seen is never solved again. */
final class ResultItemWriter implements ItemStreamWriter<StoredResult>, StepExecutionListener {
    /** In the step's execution context once all results and the totals are stored: the id of their run. */
    static final String JUDGED_RUN = "judgedRun";

    private final Runs runs;
    private final long runId;
    private final ResultRecorder recorder;
    private final ResultSink sink;
    private final long startNanos;
    private @Nullable StepExecution step;

    /** The run's time is counted from {@code startNanos}. */
    ResultItemWriter(Database database, long runId, FailOn failOn, ResultSink sink, long startNanos) {
        this.runs = new Runs(database);
        this.runId = runId;
        this.recorder = new ResultRecorder(database, runId, failOn);
        this.sink = sink;
        this.startNanos = startNanos;
    }

    @Override
    public void beforeStep(StepExecution execution) {
        step = execution;
        execution.getExecutionContext().remove(JUDGED_RUN);
    }

    @Override
    public void write(Chunk<? extends StoredResult> chunk) {
        chunk.forEach(recorder::add);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                chunk.forEach(stored -> sink.write(stored.result()));
                sink.flush();
            }
        });
    }

    /** The totals are stored in the transaction of the last chunk. */
    @Override
    public void update(ExecutionContext context) {
        if (context.containsKey(LevelItemReader.INPUT_DIGEST)) {
            runs.storeTotals(
                    runId,
                    new Digest(HexFormat.of().parseHex(context.getString(LevelItemReader.INPUT_DIGEST))),
                    recorder.finish(Objects.requireNonNull(step).getProcessSkipCount()),
                    Duration.ofNanos(System.nanoTime() - startNanos));
            context.putLong(JUDGED_RUN, runId);
        }
    }
}
