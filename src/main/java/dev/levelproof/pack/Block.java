package dev.levelproof.pack;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one board.
 *
 * @param lines none, if they were too many or too long to keep
 * @param size the line that the book's bomb maps start with
 */
record Block(
        List<Line> lines,
        int firstLine,
        int lastLine,
        @Nullable SizeLine size) {

    /** The line on which the board starts, its size line included. */
    int top() {
        return size == null ? firstLine : size.line();
    }
}
