package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.sokoban.board.problem.Assumption;
import java.util.Set;

/** One entry of the portfolio. It holds no state, as it serves every level and thread; its searches do. */
public interface Strategy {

    /** What must be true of the game for it to take part. */
    Set<Assumption> assumes();

    /** Whether it takes part at all. This is asked before any work is done, and must be cheap. */
    boolean appliesTo(Task task);

    /** The ticks that it wants in a round; 0 sits the round out. The shares need not add up to the round's ticks. */
    long share(Round round);

    /** Sets the search up. This is called at its first turn, so a level that is settled sooner does not pay for it. */
    Search start(Task task);
}
