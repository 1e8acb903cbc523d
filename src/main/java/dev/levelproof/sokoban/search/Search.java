package dev.levelproof.sokoban.search;

/** A strategy: a search that can be put down after any node and taken up again. */
interface Search {

    /** Where a search stands. A solution shows in the {@link Trail}, not here. */
    enum Status {
        RUNNING,
        /** It has seen every position that safe pruning leaves: if none was a solution, there is none. */
        EXHAUSTED
    }

    /** What it is doing, for the benchmark's count of wins. */
    String name();

    /** Whether it is getting on so well that it should keep its turn. */
    default boolean isOnARun() {
        return false;
    }

    /** Does about one node's worth of work. */
    Status advance();
}
