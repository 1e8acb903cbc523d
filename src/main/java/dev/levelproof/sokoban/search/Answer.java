package dev.levelproof.sokoban.search;

import dev.levelproof.level.Unit;
import org.jspecify.annotations.Nullable;

/**
 * What the solver has found out. With neither a solution nor a proof, the budget has run out and its meter says how.
 *
 * @param solution LURD that has not been replayed yet
 * @param optimal the unit in which the solution is proved shortest
 * @param unsolvable whether a complete search has proved that there is no solution
 * @param foundBy the strategy that settled the question
 */
public record Answer(@Nullable String solution, @Nullable Unit optimal, boolean unsolvable, String foundBy) {
    static final Answer UNKNOWN = new Answer(null, null, false, "-");

    static Answer solved(String solution, String foundBy) {
        return new Answer(solution, null, false, foundBy);
    }

    static Answer unsolvable(String foundBy) {
        return new Answer(null, null, true, foundBy);
    }

    static Answer shortened(String solution, @Nullable Unit optimal) {
        return new Answer(solution, optimal, false, "-");
    }

    public boolean isSettled() {
        return solution != null || unsolvable;
    }
}
