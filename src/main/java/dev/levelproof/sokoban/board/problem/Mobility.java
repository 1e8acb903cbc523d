package dev.levelproof.sokoban.board.problem;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;

/** Finds the legal steps of all boxes at once, 64 squares at a time. It holds no state of its own. */
public final class Mobility {
    private final Board board;
    private final Motion motion;
    private final int stride;

    Mobility(Board board, Motion motion) {
        this.board = board;
        this.motion = motion;
        stride = board.stride();
    }

    /** Writes, for each direction, the boxes that a player in {@code region} can step that way. */
    public void findSteps(long[] boxes, long[] region, long[] free, long[][] steps) {
        if (2 * stride >= Long.SIZE) {
            findOnWideBoard(boxes, region, free, steps);
        } else {
            findOnNarrowBoard(boxes, region, free, steps);
        }
    }

    /** Word {@code w} of the set of squares from which a box could take one of the allowed steps. */
    public long movable(int w, long[] region, long[] free, long[][] allowed) {
        if (2 * stride >= Long.SIZE) {
            long movable = 0;
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                movable |= allowed[direction][w] & motion.movable(w, board.step(direction), region, free);
            }
            return movable;
        }
        // A word stands in for its missing neighbour. What that brings in matters only to steps across the rim.
        int before = Math.max(w - 1, 0);
        int after = Math.min(w + 1, region.length - 1);
        long playerAbove = Bits.behind(region[before], region[w], stride);
        long playerRight = Bits.ahead(region[w], region[after], 1);
        long playerBelow = Bits.ahead(region[w], region[after], stride);
        long playerLeft = Bits.behind(region[before], region[w], 1);
        boolean pushes = motion == Motion.PUSH;
        int room = pushes ? 1 : 2;
        long up = (pushes ? playerBelow : playerAbove) & Bits.behind(free[before], free[w], room * stride);
        long right = (pushes ? playerLeft : playerRight) & Bits.ahead(free[w], free[after], room);
        long down = (pushes ? playerAbove : playerBelow) & Bits.ahead(free[w], free[after], room * stride);
        long left = (pushes ? playerRight : playerLeft) & Bits.behind(free[before], free[w], room);
        return (allowed[0][w] & up) | (allowed[1][w] & right) | (allowed[2][w] & down) | (allowed[3][w] & left);
    }

    private void findOnWideBoard(long[] boxes, long[] region, long[] free, long[][] steps) {
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            for (int w = 0; w < boxes.length; w++) {
                steps[direction][w] = boxes[w] & motion.movable(w, board.step(direction), region, free);
            }
        }
    }

    /** A step touches only the words beside the box's own, so each word is read once. */
    private void findOnNarrowBoard(long[] boxes, long[] region, long[] free, long[][] steps) {
        boolean pushes = motion == Motion.PUSH;
        int room = motion.room(0, 1);
        long[] up = steps[0];
        long[] right = steps[1];
        long[] down = steps[2];
        long[] left = steps[3];
        long regionBefore = 0;
        long freeBefore = 0;
        for (int w = 0; w < boxes.length; w++) {
            long regionAfter = w + 1 < boxes.length ? region[w + 1] : 0;
            long freeAfter = w + 1 < boxes.length ? free[w + 1] : 0;
            long playerAbove = boxes[w] & Bits.behind(regionBefore, region[w], stride);
            long playerRight = boxes[w] & Bits.ahead(region[w], regionAfter, 1);
            long playerBelow = boxes[w] & Bits.ahead(region[w], regionAfter, stride);
            long playerLeft = boxes[w] & Bits.behind(regionBefore, region[w], 1);
            regionBefore = region[w];
            long open = free[w];
            up[w] = (pushes ? playerBelow : playerAbove) & Bits.behind(freeBefore, open, room * stride);
            right[w] = (pushes ? playerLeft : playerRight) & Bits.ahead(open, freeAfter, room);
            down[w] = (pushes ? playerAbove : playerBelow) & Bits.ahead(open, freeAfter, room * stride);
            left[w] = (pushes ? playerRight : playerLeft) & Bits.behind(freeBefore, open, room);
            freeBefore = open;
        }
    }
}
