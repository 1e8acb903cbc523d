package dev.levelproof.sokoban.search.local;

import dev.levelproof.sokoban.board.Matching;
import dev.levelproof.sokoban.board.Position;

/** What a local search minimises. It only guides, and nothing is concluded from it. */
sealed interface Objective permits Openness, Nearness {
    int HOPELESS = Matching.IMPOSSIBLE;

    /** Not negative; 0 cannot be bettered. */
    int value(Position position);

    /** A guess at the value after a step from the position that was last valued, or {@link #HOPELESS}. */
    int valueAfter(int box, int direction);

    /** Writes the squares at which a position has something to gain. */
    void findWork(Position position, long[] into);
}
