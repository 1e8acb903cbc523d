package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Applies those of a set of rules that preserve what a search has to prove. */
public final class Pruner {
    private final PruningRule[] rules;

    public Pruner(Course course, Work work, Set<Pruning> enabled, Guarantee guarantee) {
        List<PruningRule> safe = new ArrayList<>();
        for (Pruning kind : enabled) {
            PruningRule rule = kind.create(course, work);
            if (rule.preserves(guarantee)) {
                safe.add(rule);
            }
        }
        rules = safe.toArray(new PruningRule[0]);
    }

    /** Returns true if the position is proved lost. Otherwise leaves the moves worth playing in the position. */
    public boolean prunes(Position position) {
        position.findMoves();
        for (PruningRule rule : rules) {
            if (rule.prunes(position)) {
                return true;
            }
        }
        return false;
    }
}
