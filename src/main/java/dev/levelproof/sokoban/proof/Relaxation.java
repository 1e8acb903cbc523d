package dev.levelproof.sokoban.proof;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.problem.Problem;

/**
 * An easier puzzle that is made from a position by forgetting boxes. Every solution of the position solves it too, so
 * if it has no solution, the position has none.
 *
 * @param boxes the boxes that it begins with
 * @param players one square of each region in which the player may begin
 * @param zone a box that steps out of these squares is forgotten
 * @param isRoom whether the zone is modelled exactly: all its boxes are listed, forgotten boxes may come in at any
 *     time, and its targets must be filled
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
record Relaxation(Problem problem, long[] boxes, int[] players, long[] zone, boolean isRoom) {
    Relaxation without(int box) {
        long[] fewer = boxes.clone();
        Bits.remove(fewer, box);
        return new Relaxation(problem, fewer, players, zone, isRoom);
    }

    /** The same, with the player free to begin in any region. */
    Relaxation fromAnywhere() {
        return new Relaxation(problem, boxes, problem.regionsAround(boxes), zone, isRoom);
    }

    boolean beginsAnywhere() {
        long[] reached = problem.board().newSet();
        for (int player : players) {
            Bits.add(reached, player);
        }
        problem.flood().grow(boxes, reached);
        return Bits.isSubset(Bits.minus(problem.board().floor(), boxes), reached);
    }

    /** Tells relaxations of one position apart well enough to avoid repeating them. */
    long hash() {
        return Bits.hash(boxes, problem.isForward() ? 0 : 1) ^ Bits.hash(zone, isRoom ? 2 : 3);
    }
}
