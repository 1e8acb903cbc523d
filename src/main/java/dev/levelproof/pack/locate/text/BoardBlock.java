package dev.levelproof.pack.locate.text;

import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.SizeLine;
import dev.levelproof.pack.parse.text.TextLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One board of a text.
 *
 * @param size the line that the book's bomb maps start with
 * @param lines those that hold the rows
 * @param loss why there are no rows, if this is only the place where a board should be
 */
public record BoardBlock(
        BoardGrid grid,
        int lastLine,
        @Nullable SizeLine size,
        List<TextLine> lines,
        @Nullable Loss loss) {
    public record Loss(int line, String message) {}

    static BoardBlock missing(int top, int lastLine, Loss loss) {
        return new BoardBlock(new BoardGrid(List.of(""), top, 0), lastLine, null, List.of(), loss);
    }

    static BoardBlock of(List<TextLine> lines, @Nullable SizeLine size) {
        boolean quoted = (TextLine.marksOf(lines) & TextLine.QUOTED) != 0;
        boolean someUnquoted = false;
        for (int i = 0; quoted && i < lines.size(); i++) {
            someUnquoted |= !lines.get(i).has(TextLine.QUOTED) && lines.get(i).looksLikeRow();
        }
        List<String> rows = new ArrayList<>(lines.size());
        for (int i = 0; i < lines.size(); i++) {
            TextLine line = lines.get(i);
            // A board is quoted whole or not at all, so a lone > is a slip.
            rows.add(someUnquoted && line.has(TextLine.QUOTED) ? line.text() : line.cells());
        }
        return new BoardBlock(
                new BoardGrid(rows, lines.get(0).number(), 0),
                lines.get(lines.size() - 1).number(),
                size,
                lines,
                null);
    }

    /** The line on which the board starts, its size line included. */
    public int top() {
        return size == null ? grid.line() : size.line();
    }
}
