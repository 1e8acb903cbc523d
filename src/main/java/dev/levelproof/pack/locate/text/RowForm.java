package dev.levelproof.pack.locate.text;

import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.parse.text.LineWindow;
import org.jspecify.annotations.Nullable;

/** A way to write the rows of a board in a text, other than that of Sokoban programs. */
interface RowForm {
    /** A board and the number of lines that it takes. */
    record Match(BoardGrid grid, int lines) {}

    /** The board that starts with the next line, if one in this form does. No line is taken. */
    @Nullable
    Match match(LineWindow window);
}
