package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.sokoban.board.solution.Guide;
import org.jspecify.annotations.Nullable;

/**
 * One thread's part in the work on a level.
 *
 * @param thread its number in the team
 * @param seed differs between the threads, and between restarts
 * @param guide an earlier solution, if the level has been edited since
 */
public record Role(
        Team team,
        int thread,
        Task.Scope scope,
        int seed,
        @Nullable Guide guide) {
    /** The level's own thread, in a new team. */
    public static Role leading(Task.Scope scope, int seed, @Nullable Guide guide) {
        return new Role(new Team(), 0, scope, seed, guide);
    }

    /** The same thread, once memory has run out. */
    public Role restarted() {
        return new Role(team, thread, Task.Scope.LIGHT, seed + 1, guide);
    }
}
