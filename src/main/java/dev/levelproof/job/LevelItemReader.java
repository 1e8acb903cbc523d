package dev.levelproof.job;

import dev.levelproof.judge.loop.FinishedLevel;
import dev.levelproof.judge.loop.JudgingLoop;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.ItemStreamReader;

/**
 * Reads judged levels from the loop, in input order.
 *
 * <p>It keeps no position for a restart. The input may have changed, so a restart reads from the top, and finds what
 * was committed in the cache.
 */
final class LevelItemReader implements ItemStreamReader<FinishedLevel> {
    /** In the step's execution context once the last level has been read: the digest of the input, in hexadecimal. */
    static final String INPUT_DIGEST = "inputDigest";

    private final JudgingLoop loop;
    private final CacheKeys keys;
    private boolean ended;

    LevelItemReader(JudgingLoop loop, CacheKeys keys) {
        this.loop = loop;
        this.keys = keys;
    }

    @Override
    public void open(ExecutionContext context) {
        context.remove(INPUT_DIGEST);
    }

    @Override
    public @Nullable FinishedLevel read() {
        while (!isReady()) {
            advance();
        }
        ended = loop.isFinished();
        return ended ? null : loop.next();
    }

    @Override
    public void update(ExecutionContext context) {
        if (ended) {
            context.putString(
                    INPUT_DIGEST, HexFormat.of().formatHex(keys.input().bytes()));
        }
    }

    /** Whether {@link #read} would return at once. */
    boolean isReady() {
        return loop.hasNext() || loop.isFinished();
    }

    /** Works or waits for a moment, and tells whether that has left anything to commit. */
    boolean advance() {
        return loop.advance();
    }

    long bytesRead() {
        return loop.bytesHandedOut();
    }
}
