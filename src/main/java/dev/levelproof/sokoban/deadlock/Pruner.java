package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.problem.Position;
import java.util.List;

/** Applies some rules of a {@link PrunerFactory}, in order. */
public final class Pruner {
    private final PruningRule[] rules;

    Pruner(List<PruningRule> rules) {
        this.rules = rules.toArray(new PruningRule[0]);
    }

    /** Returns true if the position is proved lost. Otherwise leaves the moves worth playing in the position. */
    public boolean prunes(Position position) {
        position.findMoves();
        return refutes(position);
    }

    /** The same without finding the moves, for rules that do not look at them. */
    boolean refutes(Position position) {
        for (PruningRule rule : rules) {
            if (rule.prunes(position)) {
                return true;
            }
        }
        return false;
    }
}
