package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Motion;
import java.util.Arrays;

/**
 * Where lone boxes could go on a part of the floor, if the player could always get round. The set grows only as far as
 * a question needs, and the next question goes on from there.
 */
final class BoxReach {
    private final Board board;
    private final Motion motion;
    private final Work work;
    private final long[] floor;

    /** For each direction, the squares on which a box can arrive by a step that way. */
    private final long[][] arrivals;

    private final long[] reach;

    BoxReach(Board board, Motion motion, Work work) {
        this.board = board;
        this.motion = motion;
        this.work = work;
        floor = board.newSet();
        arrivals = new long[Board.DIRECTIONS][board.words()];
        reach = board.newSet();
    }

    /** To be followed by {@link #startFrom}. */
    void setFloor(long[] newFloor) {
        Bits.copy(newFloor, floor);
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            // Seen from where the box arrives, the player needs floor two steps back or one step on.
            int playerOffset = (motion == Motion.PUSH ? -2 : 1) * board.step(direction);
            for (int w = 0; w < floor.length; w++) {
                arrivals[direction][w] = floor[w] & Bits.shifted(floor, w, playerOffset);
            }
        }
    }

    boolean hasFloor(long[] other) {
        return Arrays.equals(floor, other);
    }

    void startFrom(long[] boxes) {
        Bits.and(boxes, floor, reach);
    }

    boolean covers(long[] squares) {
        while (!Bits.isSubset(squares, reach)) {
            if (!grow()) {
                return false;
            }
        }
        return true;
    }

    private boolean grow() {
        int stride = board.stride();
        long grown = 0;
        for (int w = 0; w < reach.length; w++) {
            long reached = reach[w]
                    | (arrivals[0][w] & Bits.shifted(reach, w, stride))
                    | (arrivals[2][w] & Bits.shifted(reach, w, -stride));
            reached |= arrivals[1][w] & Bits.behind(w > 0 ? reach[w - 1] : 0, reached, 1);
            reached |= arrivals[3][w] & Bits.ahead(reached, w + 1 < reach.length ? reach[w + 1] : 0, 1);
            // A carry takes each box to the end of its run of steps to the right.
            reached |= arrivals[1][w] & ((arrivals[1][w] + (reached & arrivals[1][w])) ^ arrivals[1][w]);
            reached |= arrivals[3][w] & reached >>> 1;
            grown |= reached ^ reach[w];
            reach[w] = reached;
        }
        work.spend(Cost.FREEZE_REACH, reach.length);
        return grown != 0;
    }
}
