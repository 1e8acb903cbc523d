package dev.levelproof.sokoban.tuning;

/** Hears which moves one feature search queues and plays, so that the model which orders them can be fitted. */
public interface MoveLog {
    /** Makes the log of each search. */
    @FunctionalInterface
    interface Source {
        /** For a search that seeks an open layout, or else for one that follows a plan. */
        MoveLog open(boolean opens);
    }

    /** A move has been rated. Each of its traits takes three bits, the first lowest. */
    void queued(long move, long traits);

    /**
     * A move has led to a new position. Positions are numbered from 0 as the search expands them.
     *
     * @param fruitless how many it had expanded since it last gained
     */
    void played(long move, int parent, int position, int fruitless, boolean fromBestCell);

    /** The search has ended, and this position was its last gain. */
    void ended(int lastGain);
}
