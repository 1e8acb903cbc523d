package dev.levelproof.sokoban.search.strategy;

/** A search that can be put down after any node and taken up again. Its type says whether it may refute a level. */
public sealed interface Search permits CompleteSearch, IncompleteSearch {

    /** What it is doing, for the benchmark's count of wins. */
    String name();

    /** Whether it is getting on so well that it should keep its turn. */
    default boolean isOnARun() {
        return false;
    }

    /** Does about one node's worth of work. It is called again only after {@link SearchResult#RUNNING}. */
    SearchResult advance();
}
