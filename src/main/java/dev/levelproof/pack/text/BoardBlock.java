package dev.levelproof.pack.text;

import dev.levelproof.level.Source;
import dev.levelproof.pack.draft.BoardGrid;
import dev.levelproof.pack.draft.SizeLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one board.
 *
 * @param lines none, if they were too many or too long to keep
 * @param size the line that the book's bomb maps start with
 */
record BoardBlock(
        List<TextLine> lines,
        int firstLine,
        int lastLine,
        @Nullable SizeLine size) {

    /** The line on which the board starts, its size line included. */
    int top() {
        return size == null ? firstLine : size.line();
    }

    BoardGrid grid() {
        int marks = TextLine.marksOf(lines);
        boolean someUnquoted = false;
        for (int i = 0; (marks & TextLine.QUOTED) != 0 && i < lines.size(); i++) {
            someUnquoted |= !lines.get(i).has(TextLine.QUOTED) && lines.get(i).looksLikeRow();
        }
        List<String> rows = new ArrayList<>(lines.size());
        for (int i = 0; i < lines.size(); i++) {
            TextLine line = lines.get(i);
            // A board is quoted whole or not at all, so a lone > is a slip.
            rows.add(someUnquoted && line.has(TextLine.QUOTED) ? line.text() : line.cells());
        }
        return new BoardGrid(rows, firstLine, (marks & TextLine.SQUEEZED) != 0 ? Source.ENCODED : 0);
    }
}
