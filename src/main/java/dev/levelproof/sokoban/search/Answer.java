package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.proof.Refutation;
import org.jspecify.annotations.Nullable;

/** What the solver has found out. */
public sealed interface Answer {
    /**
     * There is a solution.
     *
     * @param lurd the moves, which have not been replayed yet
     * @param foundBy the name of the search
     */
    record Solved(String lurd, String foundBy) implements Answer {}

    /** A complete search, which is named, has proved that there is no solution. */
    record Unsolvable(@Nullable Refutation refutation, String provedBy) implements Answer {}

    /**
     * The budget has run out, and its meter says how.
     *
     * @param mostPlaced the most boxes that pushes have brought onto goals at once
     */
    record Unknown(int mostPlaced) implements Answer {}

    default boolean isSettled() {
        return !(this instanceof Unknown);
    }
}
