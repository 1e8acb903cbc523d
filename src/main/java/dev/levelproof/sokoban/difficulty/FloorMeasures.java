package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;

/** Measures of a level's floor plan that need no search. */
final class FloorMeasures {
    private static final int GOALS_SAMPLED = 16;

    private FloorMeasures() {}

    /** 1 for a level of corridors; towards 0 for a wide hall, which has a two-by-two block of floor at each square. */
    static double narrowness(Board board) {
        int blocks = 0;
        for (int square : Bits.squares(board.floor())) {
            int below = square + board.stride();
            blocks += board.isFloor(square + 1) && board.isFloor(below) && board.isFloor(below + 1) ? 1 : 0;
        }
        return 1 - (double) blocks / Bits.count(board.floor());
    }

    /** The share of box and goal pairs in which the box, alone on the floor, could reach the goal. */
    static double goalChoice(Problem problem) {
        int[] goals = problem.targetSquares();
        int sampled = Math.min(goals.length, GOALS_SAMPLED);
        int pairs = 0;
        for (int i = 0; i < sampled; i++) {
            int[] goal = {goals[i * goals.length / sampled]};
            pairs += Bits.countCommon(problem.origins(), problem.loneBox().squaresLeadingTo(Motion.PUSH, goal));
        }
        return (double) pairs / sampled / Bits.count(problem.origins());
    }
}
