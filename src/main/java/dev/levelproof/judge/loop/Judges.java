package dev.levelproof.judge.loop;

import dev.levelproof.level.budget.Budget;
import java.time.Duration;
import java.util.List;

/** Whoever does the work that the cache cannot spare. All calls come from one thread. */
public interface Judges extends AutoCloseable {
    /** What they can be counted on to spend on a level. A cached outcome that had as much is not worked out again. */
    Budget budget();

    /** Whether up to {@link JudgingLoop#BATCH} more requests may be submitted. */
    boolean hasRoom();

    /** Never blocks. */
    void submit(Request request);

    /** What has been finished, in any order, after waiting about so long for more. */
    List<Reply> take(Duration wait);

    /** Gives up the requests that are not finished. */
    @Override
    void close();
}
