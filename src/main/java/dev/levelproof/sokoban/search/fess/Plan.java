package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.problem.Position;

/** What a feature search aims for. A plan only orders the search. It may be wrong, and nothing is concluded from it. */
sealed interface Plan permits PackingPlan, WorthPlan, GuidePlan {
    /** A greater {@link #distance} counts as this. */
    int FARTHEST = 63;

    /** Whether it has no steps at all, and only seeks an open layout. */
    boolean opens();

    /** The number of layouts that {@link #lift} last looked at. */
    int length();

    /** How far a box on a square is from where the plan wants boxes; it only breaks ties. */
    int distance(int square);

    /**
     * Prepares for questions about a position's boxes, less the one that is lifted. The first call for each position
     * lifts {@link Bits#NONE}.
     */
    void lift(Position position, int lifted);

    /** How far the boxes have come; more is better. */
    int progress();

    /** The progress with the lifted box put down on a square, and the player beside it. */
    int progressWith(int square, int player);

    /** The squares that the plan has filled, or is filling, at some progress. */
    long[] layout(int progress);

    /** The square that the step after some progress fills, or {@link Bits#NONE} if any of several will do. */
    int nextSquare(int progress);

    /** How many boxes the rest of the plan would lack, with the lifted box on a square or {@link Bits#NONE}. */
    int stranded(int progress, int square);
}
