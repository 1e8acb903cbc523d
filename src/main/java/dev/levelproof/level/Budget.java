package dev.levelproof.level;

import java.time.Duration;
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

    /** Results under an effort limit repeat only if memory does not depend on the machine. */
    private static final long REPEATABLE_MEMORY = 256L << 20;

    /** A budget whose results are the same on any machine, under any load. */
    public static Budget ofEffort(long effort) {
        return new Budget(null, effort, REPEATABLE_MEMORY);
    }
}
