package dev.levelproof.sokoban.board;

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
        } else if (motion == Motion.PUSH) {
            findPushes(boxes, region, free, steps);
        } else {
            findPulls(boxes, region, free, steps);
        }
    }

    private void findOnWideBoard(long[] boxes, long[] region, long[] free, long[][] steps) {
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            for (int w = 0; w < boxes.length; w++) {
                steps[direction][w] = boxes[w] & motion.movable(w, board.step(direction), region, free);
            }
        }
    }

    // On a narrower board a step touches only the words beside the box's own, so each word is read once.

    private void findPushes(long[] boxes, long[] region, long[] free, long[][] steps) {
        long regionBefore = 0;
        long freeBefore = 0;
        for (int w = 0; w < boxes.length; w++) {
            long regionAfter = w + 1 < boxes.length ? region[w + 1] : 0;
            long freeAfter = w + 1 < boxes.length ? free[w + 1] : 0;
            long here = boxes[w];
            long walked = region[w];
            long open = free[w];
            steps[0][w] = here & Bits.ahead(walked, regionAfter, stride) & Bits.behind(freeBefore, open, stride);
            steps[1][w] = here & Bits.behind(regionBefore, walked, 1) & Bits.ahead(open, freeAfter, 1);
            steps[2][w] = here & Bits.behind(regionBefore, walked, stride) & Bits.ahead(open, freeAfter, stride);
            steps[3][w] = here & Bits.ahead(walked, regionAfter, 1) & Bits.behind(freeBefore, open, 1);
            regionBefore = walked;
            freeBefore = open;
        }
    }

    private void findPulls(long[] boxes, long[] region, long[] free, long[][] steps) {
        long regionBefore = 0;
        long freeBefore = 0;
        for (int w = 0; w < boxes.length; w++) {
            long regionAfter = w + 1 < boxes.length ? region[w + 1] : 0;
            long freeAfter = w + 1 < boxes.length ? free[w + 1] : 0;
            long here = boxes[w];
            long walked = region[w];
            long open = free[w];
            steps[0][w] = here & Bits.behind(regionBefore, walked, stride) & Bits.behind(freeBefore, open, 2 * stride);
            steps[1][w] = here & Bits.ahead(walked, regionAfter, 1) & Bits.ahead(open, freeAfter, 2);
            steps[2][w] = here & Bits.ahead(walked, regionAfter, stride) & Bits.ahead(open, freeAfter, 2 * stride);
            steps[3][w] = here & Bits.behind(regionBefore, walked, 1) & Bits.behind(freeBefore, open, 2);
            regionBefore = walked;
            freeBefore = open;
        }
    }
}
