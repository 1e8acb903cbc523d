package dev.levelproof.sokoban.search;

/** A search that can be put down after any node and taken up again. */
interface Search {

    /** Where a search stands. A solution shows in the {@link Trail}, not here. */
    enum Status {
        RUNNING,
        /** It has nothing left to try, which proves nothing. */
        GAVE_UP,
        /** It has seen every position that safe pruning leaves: if none was a solution, there is none. */
        EXHAUSTED
    }

    /** Does about one node's worth of work. */
    Status advance();
}
