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
            steps[0][w] = (pushes ? playerBelow : playerAbove) & Bits.behind(freeBefore, open, room * stride);
            steps[1][w] = (pushes ? playerLeft : playerRight) & Bits.ahead(open, freeAfter, room);
            steps[2][w] = (pushes ? playerAbove : playerBelow) & Bits.ahead(open, freeAfter, room * stride);
            steps[3][w] = (pushes ? playerRight : playerLeft) & Bits.behind(freeBefore, open, room);
            freeBefore = open;
        }
    }
}
