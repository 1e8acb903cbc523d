package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.search.Work;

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

    /** Advances until the level is settled, or the ticks are spent and the search is not on a run. */
    default SearchResult takeTurn(long ticks, Work work) {
        SearchResult result = SearchResult.RUNNING;
        long end = work.ticks() + ticks;
        while (result instanceof SearchResult.Running && (work.ticks() < end || isOnARun())) {
            result = advance();
        }
        return result;
    }
}
