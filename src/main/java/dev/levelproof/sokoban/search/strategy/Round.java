package dev.levelproof.sokoban.search.strategy;

/**
 * One thread's pass over the strategies.
 *
 * @param ticks the round's nominal length
 * @param spent the ticks that the level had before it, on all threads
 * @param threads how many work on the level
 */
public record Round(Task task, long ticks, long spent, int threads) {
    /** Whether the level has an earlier solution that no longer works. */
    public boolean edited() {
        return task.guide() != null;
    }
}
