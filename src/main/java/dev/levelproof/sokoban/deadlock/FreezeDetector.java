package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;

/**
 * Finds the boxes that can never move. Any box that could step to a live square is taken away, which gives the player
 * more room, until nothing changes. Taking a box away never hinders a move, so what is left is stuck for good.
 */
public final class FreezeDetector {
    private final Problem problem;
    private final Board board;
    private final long[][] stepsToLive;
    private final long[][] steps;
    private final long[] stuck;
    private final long[] free;
    private final long[] region;

    // The last question, which several rules ask in turn.
    private final long[] lastBoxes;
    private final long[] lastRegion;
    private int rounds;

    public FreezeDetector(Problem problem) {
        this.problem = problem;
        board = problem.board();
        stuck = board.newSet();
        free = board.newSet();
        region = board.newSet();
        stepsToLive = problem.stepsToLive();
        steps = new long[Board.DIRECTIONS][board.words()];
        lastBoxes = board.newSet();
        lastRegion = board.newSet();
    }

    /** The stuck boxes, in a set that the next call overwrites. Do not write to it. */
    public long[] stuckBoxes(long[] boxes, long[] playerRegion) {
        rounds = 0;
        if (Arrays.equals(boxes, lastBoxes) && Arrays.equals(playerRegion, lastRegion)) {
            return stuck;
        }
        // A flood may be abandoned, and must then leave no answer behind.
        Bits.clear(lastRegion);
        Bits.copy(playerRegion, region);
        Bits.copy(boxes, stuck);
        Bits.andNot(board.floor(), stuck, free);
        for (rounds = 1; removeMovable() && !Bits.isEmpty(stuck); rounds++) {
            if (!Bits.isSubset(free, region)) {
                problem.flood().grow(stuck, region);
            }
        }
        Bits.copy(boxes, lastBoxes);
        Bits.copy(playerRegion, lastRegion);
        return stuck;
    }

    /** After a call that left stuck boxes: everywhere that the player might ever get to. */
    public long[] widestRegion() {
        return region;
    }

    /** How often the last call went over the board. */
    int rounds() {
        return rounds;
    }

    private boolean removeMovable() {
        problem.mobility().findSteps(stuck, region, free, steps);
        long removed = 0;
        for (int w = 0; w < stuck.length; w++) {
            long movable = (steps[0][w] & stepsToLive[0][w])
                    | (steps[1][w] & stepsToLive[1][w])
                    | (steps[2][w] & stepsToLive[2][w])
                    | (steps[3][w] & stepsToLive[3][w]);
            stuck[w] &= ~movable;
            free[w] |= movable;
            region[w] |= movable;
            removed |= movable;
        }
        return removed != 0;
    }
}
