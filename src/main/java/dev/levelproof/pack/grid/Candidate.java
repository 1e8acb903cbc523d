package dev.levelproof.pack.grid;

import dev.levelproof.pack.draft.BoardGrid;
import java.util.List;

/** A value that may be a board. What it gives depends on the fields beside it, which may come later. */
sealed interface Candidate {
    /** Rows that are known to be a board. */
    record Rows(BoardGrid grid) implements Candidate {}

    /**
     * A string of several lines, which may hold any number of levels.
     *
     * @param trusted whether others in its place were boards
     */
    record Lines(Literal literal, boolean trusted) implements Candidate {}

    /** All the cells of a board in one list, perhaps. */
    record Flat(List<String> cells, int line) implements Candidate {}
}
