package dev.levelproof.job;

import dev.levelproof.judge.LevelFault;
import dev.levelproof.level.Budget;
import dev.levelproof.store.CachedOutcome;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.listener.StepExecutionListener;

/** Whoever works out the outcomes that the cache lacks. All calls come from the step's thread. */
interface Judges extends StepExecutionListener, AutoCloseable {
    /** What became of the level with this ordinal: an outcome or a fault, never both. */
    record Answer(
            long ordinal,
            @Nullable CachedOutcome outcome,
            @Nullable LevelFault fault) {}

    /** What they can be counted on to spend on a level. A cached outcome that had as much is not worked out again. */
    Budget budget();

    boolean hasRoom();

    /** Takes a level of this shard, and never blocks. Work on it may start only once the step commits. */
    void submit(Item item);

    /** What has been finished, after waiting about so long for more. */
    List<Answer> take(Duration wait) throws InterruptedException;

    /** Gives up the levels that are not finished. */
    @Override
    void close();
}
