package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Guide;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.tuning.Tuning;
import org.jspecify.annotations.Nullable;

/**
 * One level, as a portfolio hands it to its strategies.
 *
 * @param pulling may be searched only if every goal must be filled
 */
public record Task(SearchContext pushing, SearchContext pulling, Role role) {
    private static final long LARGEST_TABLE_FOR_A_TURN = 300_000;

    /** How much a portfolio takes on. */
    public enum Scope {
        FULL,
        /** The light searches, and the forward one by single steps: for the first helper. */
        PUSHING,
        /** Only searches that need little memory: for other helpers, and once the rest have used it up. */
        LIGHT
    }

    /** A task with fresh tables, apart from the team's. */
    public static Task of(Problem forward, Work work, Role role) {
        Team team = role.team();
        SearchGraph graph = new SearchGraph(forward, work);
        return new Task(
                new SearchContext(forward, work, graph, team.deadlocks(forward)),
                new SearchContext(forward.reversed(), work, graph, team.deadlocks(forward.reversed())),
                role);
    }

    public Scope scope() {
        return role.scope();
    }

    public int seed() {
        return role.seed();
    }

    public @Nullable Guide guide() {
        return role.guide();
    }

    public Team team() {
        return role.team();
    }

    public Problem forward() {
        return pushing.problem();
    }

    public Tuning tuning() {
        return forward().tuning();
    }

    public Work work() {
        return pushing.work();
    }

    /** Meeting in the middle makes a table of distances at every turn, which must not cost more than the search. */
    public boolean allowsMeeting() {
        return (long) forward().loneBox().stances() * forward().targetSquares().length <= LARGEST_TABLE_FOR_A_TURN;
    }

    /** Whether there is room for a search that keeps every position, and for the matching that guides it. */
    public boolean allowsSingleSteps() {
        return scope() != Scope.LIGHT && forward().hasDistanceTable();
    }
}
