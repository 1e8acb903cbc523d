package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Matching;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Walks;
import dev.levelproof.sokoban.board.Work;

/**
 * The assertion mode: works out again, the slow and plain way, what the searches keep up incrementally. The system
 * property {@code levelproof.audit=true} turns it on. It counts no work, so the search itself is unchanged.
 */
final class Audit {
    private Audit() {}

    /** The flooded region against a walk, and the repaired matching against a fresh one. */
    static void position(Course course, Position position, int matchingCost) {
        int walked = new Walks(course.board()).measure(position.player(), position.boxes, Bits.NONE);
        require(walked == Bits.count(position.region), "the player's region");
        require(
                new Matching(course, Work.unlimited()).cost(position.boxes, position.player()) == matchingCost,
                "the matching");
    }

    /** The features predicted for a move against those of the position that it led to. */
    static void features(long predicted, long measured) {
        require(Feature.KNOTS.upTo(predicted) == Feature.KNOTS.upTo(measured), "the features of a move");
    }

    private static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("The audit found a fault in " + what);
        }
    }
}
