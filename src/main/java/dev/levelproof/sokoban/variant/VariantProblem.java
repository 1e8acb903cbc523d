package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.EnumSet;
import java.util.Set;

/**
 * A level under its ruleset, cut down to the player's area. A <i>target</i> is a goal or a pit. What lies outside the
 * area is left to the start checks. It belongs to one thread, and the sets that it hands out are its own.
 */
public final class VariantProblem {
    private final Problem problem;
    private final long[] goals;
    private final long[] pits;
    private final long[] exits;
    private final boolean usesEveryBox;
    private final boolean fillsGoals;
    private final boolean fillsPits;
    private final boolean needsExit;

    public VariantProblem(Drawing drawing, Deadline deadline) {
        Ruleset ruleset = drawing.ruleset();
        Board board = Board.of(drawing);
        fillsGoals = ruleset.needs(Ruleset.Win.GOALS);
        fillsPits = ruleset.needs(Ruleset.Win.PITS);
        needsExit = ruleset.needs(Ruleset.Win.EXIT);
        goals = fillsGoals || ruleset.needs(Ruleset.Win.BOXES) ? board.goals() : board.newSet();
        pits = drawing.squares(Drawing.PITS, board);
        exits = drawing.squares(Drawing.EXITS, board);
        int boxesAskedFor = (fillsGoals ? Bits.count(goals) : 0) + (fillsPits ? Bits.count(pits) : 0);
        usesEveryBox = ruleset.needs(Ruleset.Win.BOXES) || Bits.count(board.boxes()) == boxesAskedFor;
        problem = Problem.forward(board.withGoals(usesEveryBox ? targets() : board.floor()), deadline);
    }

    /**
     * An easier game: the pits are floor, and its goals are the squares on which a box may end. That is the whole floor
     * where a box may be left over. So a square that is dead in it is dead in the level.
     */
    public Problem problem() {
        return problem;
    }

    public Set<Assumption> assumptions() {
        Set<Assumption> holding = EnumSet.noneOf(Assumption.class);
        if (usesEveryBox) {
            holding.add(Assumption.NO_SPARE_BOXES);
        }
        if (Bits.count(goals) == Bits.count(board().boxes())) {
            holding.add(Assumption.NO_SPARE_GOALS);
        }
        if (Bits.isEmpty(pits)) {
            holding.add(Assumption.NO_PITS);
        }
        if (!needsExit) {
            holding.add(Assumption.NO_EXIT);
        }
        return holding;
    }

    Board board() {
        return problem.board();
    }

    /** Empty if no condition speaks of goals. */
    public long[] goals() {
        return goals;
    }

    /** The pits at the start. */
    public long[] pits() {
        return pits;
    }

    public long[] exits() {
        return exits;
    }

    /** A new set of the goals and pits. */
    long[] targets() {
        long[] targets = goals.clone();
        Bits.or(targets, pits, targets);
        return targets;
    }

    /** A new set of the boxes and pits at the start. */
    public long[] obstacles() {
        long[] obstacles = pits.clone();
        Bits.or(obstacles, board().boxes(), obstacles);
        return obstacles;
    }

    /** Whether every box must end on a target, because the ruleset says so or because none can be spared. */
    boolean usesEveryBox() {
        return usesEveryBox;
    }

    boolean fillsGoals() {
        return fillsGoals;
    }

    boolean fillsPits() {
        return fillsPits;
    }

    public boolean needsExit() {
        return needsExit;
    }

    /** Whether the player can push a box at the start, or has only to walk to an exit. */
    public boolean canPushOrWinAtOnce() {
        VariantPosition start = new VariantPosition(this);
        start.view.findMoves();
        for (int box : Bits.squares(start.boxes)) {
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                if (start.canPush(box, direction)) {
                    return true;
                }
            }
        }
        return start.isWon();
    }
}
