package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.proof.Refutation;
import org.jspecify.annotations.Nullable;

/** Where a search stands after a step. */
public sealed interface SearchResult {
    Running RUNNING = new Running();

    /** All that an {@link IncompleteSearch} can report. */
    sealed interface Unrefuted extends SearchResult {}

    /** There is more to try. */
    record Running() implements Unrefuted {}

    /** The pushes from the start to the solved board. They have not been replayed yet. */
    record Found(Pushes solution) implements Unrefuted {}

    /** It is proved that the level has no solution. Only a proof for the classic game has a {@link Refutation}. */
    record Refuted(@Nullable Refutation refutation) implements SearchResult {}
}
