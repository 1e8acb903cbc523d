package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Work;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** The catalogue of pruning rules, in the order in which they are tried: cheapest first. */
public enum Pruning {
    DEAD_SQUARES,
    FREEZE,
    PI_CORRAL;

    public static final Set<Pruning> ALL = Collections.unmodifiableSet(EnumSet.allOf(Pruning.class));

    PruningRule create(Course course, Work work) {
        return switch (this) {
            case DEAD_SQUARES -> new DeadSquares(course);
            case FREEZE -> new Freeze(course, work);
            case PI_CORRAL -> new PiCorral(course, work);
        };
    }
}
