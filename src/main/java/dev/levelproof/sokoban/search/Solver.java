package dev.levelproof.sokoban.search;

import dev.levelproof.level.Meter;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.SpareCores;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Work;

/** The way in to the searches. */
public final class Solver {
    private Solver() {}

    /**
     * Looks for any solution on the calling thread. The board may have more goals than boxes; every box must then
     * reach one of them.
     */
    public static Answer solve(Board board, Meter meter) {
        return solve(Course.forward(board), new Work(meter), SpareCores.NONE);
    }

    /** Looks for any solution of a forward course. */
    public static Answer solve(Course course, Work work, SpareCores spareCores) {
        Board board = course.board();
        if (board.isSolved()) {
            return Answer.solved("", "start");
        }
        if (Bits.count(board.boxes()) > Bits.count(board.goals()) || !Bits.isSubset(board.boxes(), course.live())) {
            return Answer.unsolvable("start");
        }
        long held = work.bytes();
        try {
            return Portfolio.run(course, work);
        } catch (Work.Spent spent) {
            work.meter().stop(spent.limit());
            return Answer.UNKNOWN;
        } finally {
            work.release(work.bytes() - held);
        }
    }

    /** Spends what {@code optimize} allows on a shorter solution, and on the proof that there is none shorter. */
    public static Answer shorten(Course course, Work work, String solution, Optimize optimize) {
        Answer first = Answer.solved(solution, "known");
        return optimize == Optimize.NONE ? first : Optimizer.improve(course, work, first, optimize);
    }
}
