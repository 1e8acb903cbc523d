package dev.levelproof.sokoban.search.strategy;

/** A search that discards only what is proved needless, so that running dry proves that there is no solution. */
public non-sealed interface CompleteSearch extends Search {}
