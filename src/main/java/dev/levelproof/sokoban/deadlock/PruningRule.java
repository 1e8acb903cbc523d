package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.Position;

/** One reason to search less. A rule belongs to one course and one thread. */
public interface PruningRule {

    /** A rule that only rejects lost positions preserves everything. */
    default boolean preserves(Guarantee guarantee) {
        return true;
    }

    /** Returns true if the position is proved lost. Otherwise it may take moves out of {@link Position#moves}. */
    boolean prunes(Position position);
}
