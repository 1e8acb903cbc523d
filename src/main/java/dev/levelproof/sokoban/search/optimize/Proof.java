package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.sokoban.board.solution.Pushes;
import org.jspecify.annotations.Nullable;

/** A complete search for a solution below the length of one that is known already. */
interface Proof {
    /** A shorter solution has been found some other way. */
    void beat(int length);

    /** Does about one node's worth of work; false once no solution is shorter than the best that it knows of. */
    boolean advance();

    /** The shortest solution that it has found, or {@code null} while it has none below the length to beat. */
    @Nullable
    Pushes shorter();

    /** No solution is shorter than this. It holds even if the budget ended {@link #advance} halfway. */
    int provedBound();

    /** The part of the way that the lower bound has come, from where it began to the length to beat. */
    double progress();
}
