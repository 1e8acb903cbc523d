package dev.levelproof.level.budget;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What may be spent on one level.
 *
 * @param timeLimit wall-clock time, or {@code null} for no limit
 * @param effort units of search work, or {@link #UNLIMITED}. A unit is about a microsecond of one core.
 * @param memoryBytes how much of the heap the level's search may hold
 */
public record Budget(@Nullable Duration timeLimit, long effort, long memoryBytes) {
    public static final long UNLIMITED = Long.MAX_VALUE;

    private static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(10);

    /** Results under an effort limit repeat only if memory does not depend on the machine. */
    private static final long REPEATABLE_MEMORY = 600L << 20;

    /** The old generation is two thirds of the heap, and must also hold the results that wait for their turn. */
    private static final double SEARCH_SHARE_OF_HEAP = 0.55;

    /** The effort that a core of its own does in about so many seconds. */
    public static long effortIn(double seconds) {
        return (long) (seconds * 1e6);
    }

    /** A budget whose results are the same on any machine, under any load. */
    public static Budget ofEffort(long effort) {
        return new Budget(null, effort, REPEATABLE_MEMORY);
    }

    /** These limits, or else the default time, with the memory that each of so many searches can have in a heap. */
    public static Budget sharing(@Nullable Duration timeLimit, long effort, long heapBytes, int searches) {
        long share = (long) (heapBytes * SEARCH_SHARE_OF_HEAP) / searches;
        return effort == UNLIMITED
                ? new Budget(Objects.requireNonNullElse(timeLimit, DEFAULT_TIME_LIMIT), effort, share)
                : new Budget(timeLimit, effort, Math.min(share, REPEATABLE_MEMORY));
    }
}
