package dev.levelproof.sokoban.board.problem;

import dev.levelproof.sokoban.board.Ruleset;
import java.util.Set;

/** What is true of the classic game and may fail under a {@link Ruleset}. Whatever relies on one is left out there. */
public enum Assumption {
    /** Every box must end on a goal, or in a pit. */
    NO_SPARE_BOXES,
    /** There are as many boxes as goals, so the boxes' last squares are known. */
    NO_SPARE_GOALS,
    /** No box vanishes, and the floor never changes. */
    NO_PITS,
    /** The player may end anywhere. */
    NO_EXIT;

    public static final Set<Assumption> CLASSIC = Set.of(values());

    /** The game of bringing every box to a goal, of which there may be more than boxes. */
    public static final Set<Assumption> SPARE_GOALS_ALLOWED = Set.of(NO_SPARE_BOXES, NO_PITS, NO_EXIT);

    /** Every box must get a goal of its own. A position that is lost for want of one is lost whatever else is asked. */
    public static final Set<Assumption> A_GOAL_FOR_EACH_BOX = Set.of(NO_SPARE_BOXES, NO_PITS);

    /** What holds in a problem that is the whole game. */
    public static Set<Assumption> holdingIn(Problem problem) {
        return problem.mustFillEveryTarget() ? CLASSIC : SPARE_GOALS_ALLOWED;
    }
}
