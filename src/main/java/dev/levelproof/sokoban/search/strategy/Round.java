package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Problem;

/**
 * One thread's pass over the strategies.
 *
 * @param ticks the round's nominal length
 * @param spent the ticks that the level had before it, on all threads
 * @param edited whether the level has an earlier solution that no longer works
 * @param threads how many work on the level
 * @param pullShare how much of it goes to pulling by single steps, from 0 to 1
 * @param pushShare the same for pushing
 * @param meetingShare how much of the rest goes to meeting in the middle
 */
public record Round(
        long ticks, long spent, boolean edited, int threads, double pullShare, double pushShare, double meetingShare) {
    /** A search by macro moves costs about this much to set up, so it waits until single steps have had as much. */
    private static final long BEFORE_MACRO_MOVES = 2 * Work.MILLISECOND;

    // By the digits of the number of ways to place the boxes, the share of single steps falls from most to least.
    private static final double SMALL_LEVEL = 10;
    private static final double LARGE_LEVEL = 15;
    private static final double MOST_SHARE = 0.75;
    private static final double LEAST_SHARE = 0.14;

    /** Most levels that a packing plan solves at all, it solves sooner than this. */
    private static final long BEFORE_MEETING = 100 * Work.MILLISECOND;

    // Of the macro moves. An earlier solution is the better guide.
    private static final double MEETING = 0.85;
    private static final double MEETING_AFTER_AN_EDIT = 0.4;

    /** Of the single steps. */
    private static final double PULLS = 0.6;

    /** A search by single steps stays on one thread, which gives it its share of the whole team's time if it can. */
    public static Round of(Task task, long ticks, long spent) {
        int threads = task.team().threads();
        boolean macroMoves = task.forward().mustFillEveryTarget() && spent >= BEFORE_MACRO_MOVES;
        double steps = !task.allowsSingleSteps() ? 0 : macroMoves ? threads * shareBySize(task.forward()) : 1;
        double pulls = task.scope() == Task.Scope.FULL ? steps * PULLS : 0;
        double pushes = task.scope() == Task.Scope.FULL && task.team().helperPushes() ? 0 : steps * (1 - PULLS);
        double whole = Math.max(1, pulls + pushes);
        boolean edited = task.guide() != null;
        double meeting = spent < BEFORE_MEETING || !task.allowsMeeting() ? 0 : edited ? MEETING_AFTER_AN_EDIT : MEETING;
        return new Round(ticks, spent, edited, threads, pulls / whole, pushes / whole, meeting);
    }

    /** What single steps leave to the searches by macro moves. */
    public long macroTicks() {
        return (long) (ticks * (1 - pullShare - pushShare));
    }

    /**
     * The part of {@link #macroTicks()} that goes to meeting in the middle; attempts at the whole level get the rest.
     */
    public long meetingTicks() {
        return (long) (macroTicks() * meetingShare);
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
