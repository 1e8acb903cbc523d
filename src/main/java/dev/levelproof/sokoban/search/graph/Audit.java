package dev.levelproof.sokoban.search.graph;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.geometry.Walks;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;

/**
 * The assertion mode: works out again, the slow and plain way, what the searches keep up incrementally. The system
 * property {@code levelproof.audit=true} turns it on. It counts no work, so the search itself is unchanged.
 */
public final class Audit {
    private Audit() {}

    /** The flooded region against a walk, and the repaired matching against a fresh one. */
    public static void position(Problem problem, Position position, int matchingCost) {
        int walked = new Walks(problem.board()).measure(position.player(), position.boxes, Bits.NONE);
        require(walked == Bits.count(position.region), "the player's region");
        require(
                new Matching(problem, Work.unlimited()).cost(position.boxes, position.player()) == matchingCost,
                "the matching");
    }

    /** Fails unless what was kept up incrementally agrees with what was worked out again. */
    public static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("The audit found a fault in " + what);
        }
    }
}
