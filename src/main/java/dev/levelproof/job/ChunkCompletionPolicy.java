package dev.levelproof.job;

import dev.levelproof.level.Footprint;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.springframework.batch.infrastructure.repeat.RepeatContext;
import org.springframework.batch.infrastructure.repeat.policy.CompletionPolicySupport;

/**
 * Ends a chunk twice a second, or when it is full, or when the job is stopping. A chunk of a fixed number of levels
 * would wait for its slowest.
 *
 * <p>The policy does the waiting for the next level, because a reader that waited could not let the chunk end
 * meanwhile. A chunk may so have no item, and commit only outcomes, or requests to workers.
 */
final class ChunkCompletionPolicy extends CompletionPolicySupport {
    private static final Duration COMMIT_INTERVAL = Duration.ofMillis(500);
    private static final int MOST_LEVELS = 5000;

    private final LevelItemReader reader;
    private final BooleanSupplier stopping;
    private long dueNanos;
    private long fullAtBytes;
    private boolean advanced;

    ChunkCompletionPolicy(LevelItemReader reader, BooleanSupplier stopping) {
        this.reader = reader;
        this.stopping = stopping;
    }

    @Override
    public RepeatContext start(RepeatContext parent) {
        dueNanos = System.nanoTime() + COMMIT_INTERVAL.toNanos();
        fullAtBytes = reader.bytesRead() + Footprint.BUFFER;
        advanced = false;
        return super.start(parent);
    }

    @Override
    public boolean isComplete(RepeatContext chunk) {
        if (chunk.getStartedCount() >= MOST_LEVELS || reader.bytesRead() >= fullAtBytes) {
            return true;
        }
        while (!reader.isReady()) {
            boolean worthACommit = advanced || chunk.getStartedCount() > 0;
            if (stopping.getAsBoolean() || (worthACommit && System.nanoTime() - dueNanos >= 0)) {
                return true;
            }
            advanced |= reader.advance();
        }
        return false;
    }
}
