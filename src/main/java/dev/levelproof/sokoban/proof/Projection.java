package dev.levelproof.sokoban.proof;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.problem.Problem;

/** The ways to make a {@link Relaxation} from a window. Each begins with the boxes that stand in it. */
enum Projection {
    /** A box that leaves the window is forgotten. It finds boxes that cannot be untangled. */
    ESCAPE,

    /** A box is forgotten only on a target outside the window. It finds boxes that block each other's way there. */
    DELIVERY,

    /**
     * Boxes leave the window and come in, and its targets must be filled. It finds a room that cannot be packed without
     * a deadlock.
     */
    ROOM;

    Relaxation of(Problem problem, int[] players, long[] window) {
        long[] boxes = problem.board().newSet();
        Bits.and(problem.origins(), window, boxes);
        long[] zone = this == DELIVERY
                ? Bits.minus(problem.board().floor(), Bits.minus(problem.targets(), window))
                : window.clone();
        return new Relaxation(problem, boxes, players, zone, this == ROOM);
    }
}
