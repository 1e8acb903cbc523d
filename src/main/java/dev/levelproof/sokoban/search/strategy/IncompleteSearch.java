package dev.levelproof.sokoban.search.strategy;

/** A search that may drop moves on a guess. It can find a solution, and has no way to say that there is none. */
public non-sealed interface IncompleteSearch extends Search {
    @Override
    SearchResult.Unrefuted advance();
}
