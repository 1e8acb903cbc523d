package dev.levelproof.judge.loop;

import dev.levelproof.judge.LevelFault;
import dev.levelproof.level.Budget;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whoever works out the outcomes that the cache lacks. All calls come from the loop's thread. */
public interface Judges extends AutoCloseable {
    /** What became of a task: a judgement or a fault, never both. */
    record Answer(
            LevelTask task,
            @Nullable Judgement judgement,
            @Nullable LevelFault fault) {}

    /** What they can be counted on to spend on a level. A cached outcome that had as much is not worked out again. */
    Budget budget();

    /** Whether up to {@link JudgingLoop#BATCH} more tasks may be submitted. */
    boolean hasRoom();

    /** Never blocks. */
    void submit(LevelTask task);

    /** What has been finished, in any order, after waiting about so long for more. */
    List<Answer> take(Duration wait);

    /** Gives up the tasks that are not finished. */
    @Override
    void close();
}
