package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Mobility;
import dev.levelproof.sokoban.board.problem.Problem;

/**
 * Finds the boxes that can never move. Any box that could step to a live square is taken away, which gives the player
 * more room, until nothing changes. Taking a box away never hinders a move, so what is left is stuck for good.
 */
public final class FreezeDetector {
    private final Problem problem;
    private final Board board;
    private final long[][] stepsToLive;
    private final Mobility mobility;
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
        mobility = problem.mobility();
    }

    /** The stuck boxes, in a set that the next call overwrites. Do not write to it. */
    public long[] stuckBoxes(long[] boxes, long[] playerRegion) {
        begin(boxes, playerRegion);
        while (removeMovable()) {
            widenRegion();
        }
        return stuck;
    }

    /** Whether one of the boxes is stuck. If it is, {@link #stuck()} has all that are. */
    boolean isStuck(int box, long[] boxes, long[] playerRegion) {
        begin(boxes, playerRegion);
        while (removeMovable() && Bits.has(stuck, box)) {
            widenRegion();
        }
        return Bits.has(stuck, box);
    }

    long[] stuck() {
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

    private void begin(long[] boxes, long[] playerRegion) {
        rounds = 0;
        long[] floor = board.floor();
        for (int w = 0; w < stuck.length; w++) {
            stuck[w] = boxes[w];
            free[w] = floor[w] & ~boxes[w];
            region[w] = playerRegion[w];
        }
    }

    /** Tells whether it took some boxes away and left others. */
    private boolean removeMovable() {
        rounds++;
        long removed = 0;
        long left = 0;
        for (int w = 0; w < stuck.length; w++) {
            if (stuck[w] != 0) {
                long movable = stuck[w] & mobility.movable(w, region, free, stepsToLive);
                stuck[w] ^= movable;
                free[w] |= movable;
                region[w] |= movable;
                removed |= movable;
                left |= stuck[w];
            }
        }
        return removed != 0 && left != 0;
    }

    private void widenRegion() {
        if (!Bits.isSubset(free, region)) {
            problem.flood().grow(stuck, region);
        }
    }
}
