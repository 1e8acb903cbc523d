package dev.levelproof.certificate;

import java.util.BitSet;

/** A level is lost if pushes cannot lead from its start to its end, or if pulls cannot lead back. */
enum Direction {
    PUSH,
    PULL;

    /** Whether a player who can walk the region can move a box by a step. */
    boolean allows(int box, int step, BitSet region, BitSet floor, BitSet obstacles) {
        int entered = this == PUSH ? box + step : box + 2 * step;
        return region.get(this == PUSH ? box - step : box + step) && floor.get(entered) && !obstacles.get(entered);
    }

    int playerAfter(int box, int step) {
        return this == PUSH ? box : box + 2 * step;
    }
}
