package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Problem;

/**
 * Finds the boxes that can never move. Any box that could step to a live square is taken away, which gives the player
 * more room, until nothing changes. Taking a box away never hinders a move, so what is left is stuck for good.
 */
public final class FreezeDetector {
    private final Problem problem;
    private final Board board;
    private final long[][] stepsToLive;
    private final long[] stuck;
    private final long[] free;
    private final long[] region;
    private int rounds;

    public FreezeDetector(Problem problem) {
        this.problem = problem;
        board = problem.board();
        stuck = board.newSet();
        free = board.newSet();
        region = board.newSet();
        stepsToLive = problem.stepsToLive();
    }

    /** The stuck boxes, in a set that the next call overwrites. */
    public long[] stuckBoxes(long[] boxes, long[] playerRegion) {
        Bits.copy(playerRegion, region);
        Bits.copy(boxes, stuck);
        Bits.andNot(board.floor(), stuck, free);
        for (rounds = 1; removeMovable() && !Bits.isEmpty(stuck); rounds++) {
            problem.flood().grow(stuck, region);
        }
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
        long removed = 0;
        for (int w = 0; w < stuck.length; w++) {
            if (stuck[w] != 0) {
                long movable = 0;
                for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                    movable |= stepsToLive[direction][w]
                            & problem.motion().movable(w, board.step(direction), region, free);
                }
                movable &= stuck[w];
                stuck[w] &= ~movable;
                free[w] |= movable;
                region[w] |= movable;
                removed |= movable;
            }
        }
        return removed != 0;
    }
}
