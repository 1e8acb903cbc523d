package dev.levelproof.pack.locate.text;

import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.text.LineClassifier;
import dev.levelproof.pack.parse.text.LineWindow;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a board that is played by a file of rules. Its symbols may be any letters and digits, and it needs no
 * wall, so a row may look like a title or a rule. Lines of symbols that touch are therefore one board, unless closed
 * walls show where it ends.
 */
final class RuledRows implements RowForm {
    private final SymbolTable legend;

    RuledRows(SymbolTable legend) {
        this.legend = legend;
    }

    @Override
    public @Nullable Match match(LineWindow window) {
        int end = 0;
        while (legend.objects() != null && end <= Limits.BOARD_SIDE && isRow(window, end)) {
            end++;
        }
        if (end < 2) {
            return null;
        }
        List<TextLine> lines = window.slice(0, end);
        int marks = TextLine.marksOf(lines);
        boolean rectangle =
                lines.stream().allMatch(line -> line.width() == lines.get(0).width());
        boolean board = rectangle
                ? (marks & TextLine.PIECES) != 0
                : (marks & TextLine.PLAYER) != 0
                        && !WallOutline.of(TextLine.cellsOf(lines), legend.alphabet())
                                .isClosed();
        // Lines that are left over may be garbled rows, which the usual reading takes in.
        return board && !window.get(end).looksLikeRow() && !window.get(end).has(TextLine.WALL)
                ? new Match(BoardBlock.of(lines, null).grid(), end)
                : null;
    }

    /** A line with unknown symbols is a row too, if it is as wide as a clean one beside it. */
    private static boolean isRow(LineWindow window, int at) {
        TextLine line = window.get(at);
        if (line.kind() == TextLine.Kind.ROW) {
            return true;
        }
        return line.kind() != TextLine.Kind.BLANK
                && line.strays() * 2 <= line.width()
                && !LineClassifier.startsWithKey(line.text())
                && !LineClassifier.isComment(line.cells())
                && (isLike(line, window.get(at + 1)) || (at > 0 && isLike(line, window.get(at - 1))));
    }

    private static boolean isLike(TextLine line, TextLine neighbour) {
        return neighbour.kind() == TextLine.Kind.ROW && neighbour.width() == line.width();
    }
}
