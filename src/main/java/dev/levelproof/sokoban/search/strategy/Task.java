package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.sokoban.board.Guide;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import org.jspecify.annotations.Nullable;

/**
 * One level, as a portfolio hands it to its strategies.
 *
 * @param pulling may be searched only if every goal must be filled
 * @param guide an earlier solution, if the level has been edited since
 * @param seed differs between the threads that work on one level, and between restarts
 */
public record Task(
        SearchContext pushing,
        SearchContext pulling,
        Scope scope,
        int seed,
        @Nullable Guide guide) {

    /** How much a portfolio takes on. */
    public enum Scope {
        FULL,
        /** Only searches that need little memory: for a helper thread, and once the others have used it up. */
        LIGHT
    }

    /** A task with fresh tables. */
    public static Task of(Problem forward, Work work, Scope scope, int seed, @Nullable Guide guide) {
        SearchGraph graph = new SearchGraph(forward, work);
        return new Task(
                new SearchContext(forward, work, graph),
                new SearchContext(forward.reversed(), work, graph),
                scope,
                seed,
                guide);
    }

    public Problem forward() {
        return pushing.problem();
    }

    public Work work() {
        return pushing.work();
    }

    /** Whether there is room for a search that keeps every position, and for the matching that guides it. */
    public boolean allowsSingleSteps() {
        return scope == Scope.FULL && forward().hasDistanceTable();
    }
}
