package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.parse.value.Literal;
import java.util.List;

/** A value that may be a board. What it gives depends on the fields beside it, which may come later. */
public sealed interface Candidate {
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
