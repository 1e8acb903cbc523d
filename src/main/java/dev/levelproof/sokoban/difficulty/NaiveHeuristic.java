package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;

/** What a person sees at a glance: how far each square is from a goal, and which pushes plainly lose. */
final class NaiveHeuristic {
    private static final int FAR = 10_000;

    private final Problem problem;
    private final Board board;
    private final int[] toNearestGoal;

    NaiveHeuristic(Board board, Deadline deadline) {
        this.board = board;
        problem = Problem.forward(board, deadline);
        toNearestGoal = problem.loneBox().distancesTo(Motion.PUSH, problem.targetSquares());
        // A dead square is merely very far, so that sums of distances cannot overflow.
        Arrays.setAll(toNearestGoal, square -> Math.min(toNearestGoal[square], FAR));
    }

    Problem problem() {
        return problem;
    }

    Board board() {
        return board;
    }

    boolean isGoal(int square) {
        return toNearestGoal[square] == 0;
    }

    /** 0 for a goal and 1 for any other square, without a branch. */
    int offGoal(int square) {
        return Integer.signum(toNearestGoal[square]);
    }

    /** What a push adds to the apparent distance. */
    int slope(int from, int to) {
        return toNearestGoal[to] - toNearestGoal[from];
    }

    /** The pushes that the level would take if each box could go to its nearest goal unhindered. */
    int apparentDistance() {
        int distance = 0;
        for (int box : Bits.squares(board.boxes())) {
            distance += toNearestGoal[box];
        }
        return distance;
    }

    /** Whether the box that has just come to a square is on a dead one, or jammed off goal in a two-by-two block. */
    boolean isBlunder(int box, long[] free) {
        int down = board.stride();
        return !Bits.has(problem.live(), box)
                || (!Bits.has(free, box - 1) && (isJammed(box, -1, -down, free) || isJammed(box, -1, down, free)))
                || (!Bits.has(free, box + 1) && (isJammed(box, 1, -down, free) || isJammed(box, 1, down, free)));
    }

    private boolean isJammed(int box, int across, int down, long[] free) {
        return !Bits.has(free, box + down)
                && !Bits.has(free, box + across + down)
                && (needsGoal(box)
                        || needsGoal(box + across)
                        || needsGoal(box + down)
                        || needsGoal(box + across + down));
    }

    private boolean needsGoal(int occupied) {
        return !isGoal(occupied) && board.isFloor(occupied);
    }
}
