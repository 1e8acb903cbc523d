package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;

/**
 * One pass over the strategies.
 *
 * @param ticks the round's nominal length
 * @param spent the ticks of all the rounds before
 * @param edited whether the level has an earlier solution that no longer works
 * @param singleStepShare how much of it suits searches by single steps, from 0 to 1; the rest suits macro moves
 */
public record Round(long ticks, long spent, boolean edited, double singleStepShare) {
    /** A search by macro moves costs about this much to set up, so it waits until single steps have had as much. */
    private static final long BEFORE_MACRO_MOVES = 2 * Work.MILLISECOND;

    // By the digits of the number of ways to place the boxes, the share of single steps falls from most to least.
    private static final double SMALL_LEVEL = 10;
    private static final double LARGE_LEVEL = 15;
    private static final double MOST_SHARE = 0.75;
    private static final double LEAST_SHARE = 0.14;

    /** The round for a task on which so many ticks have been spent, and which so many helper threads have joined. */
    public static Round of(Task task, long ticks, long spent, int helpers) {
        if (!task.allowsSingleSteps()) {
            return new Round(ticks, spent, task.guide() != null, 0);
        }
        boolean macroMoves = task.forward().mustFillEveryTarget() && spent >= BEFORE_MACRO_MOVES;
        // Helpers search by macro moves, which leaves this thread more time for what they cannot share.
        return new Round(
                ticks,
                spent,
                task.guide() != null,
                macroMoves ? Math.min(1, shareBySize(task.forward()) * (1 + helpers)) : 1);
    }

    /** Single steps can cover a small level's positions; a large one has too many, and only a plan helps. */
    private static double shareBySize(Problem forward) {
        int squares = Bits.countCommon(forward.live(), forward.reversed().live());
        double digits = 0;
        for (int box = 0; box < forward.targetSquares().length; box++) {
            digits += StrictMath.log10(Math.max(squares - box, 1) / (box + 1.0));
        }
        double largeness = Math.max(0, Math.min((digits - SMALL_LEVEL) / (LARGE_LEVEL - SMALL_LEVEL), 1));
        return MOST_SHARE - largeness * (MOST_SHARE - LEAST_SHARE);
    }
}
