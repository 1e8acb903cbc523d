package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import java.util.Set;

/** One reason to search less. A rule belongs to one problem and one thread. */
public interface PruningRule {

    /** What must be true of the game for the rule to be safe. */
    Set<Assumption> assumes();

    /** Whether a search that it prunes can still prove this. A rule that only rejects lost positions preserves all. */
    boolean preserves(Guarantee guarantee);

    /** Returns true if the position is proved lost. Otherwise it may take moves out of {@link Position#moves}. */
    boolean prunes(Position position);

    /** Gives memory back to the budget. Only a rule that short searches make afresh needs to. */
    default void drop() {}
}
