package dev.levelproof.sokoban.search;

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
    record Unsolvable(String provedBy) implements Answer {}

    /** The budget has run out, and its meter says how. */
    record Unknown() implements Answer {}

    default boolean isSettled() {
        return !(this instanceof Unknown);
    }
}
