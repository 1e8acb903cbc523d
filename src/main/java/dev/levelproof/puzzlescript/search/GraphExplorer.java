package dev.levelproof.puzzlescript.search;

/** A way of choosing which state of a {@link StateGraph} to expand next. */
interface GraphExplorer {

    /** Does a little work, and tells whether there is more to do. */
    boolean step();

    /** The memory that it holds beside the graph. */
    long bytes();
}
