package dev.levelproof.report;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Draws a board beside its line numbers. Cells stand two columns apart, which makes them about square and leaves room
 * to mark one without hiding it:
 *
 * <pre>
 *  3 | # # # # # #
 *  4 | #[$]  @ . #
 *  5 | # # # # # #
 * </pre>
 */
final class BoardFrame {
    static final int GUTTER = 6;

    private static final int MOST_ROWS = 25;
    private static final int MOST_COLUMNS = 36;

    private final Level level;
    private final Set<Cell> marked;
    private final Style style;
    private final UnaryOperator<String> mark;

    private BoardFrame(Level level, List<Cell> marked, Style style, UnaryOperator<String> mark) {
        this.level = level;
        this.marked = new HashSet<>(marked);
        this.style = style;
        this.mark = mark;
    }

    /** The board, or of a large one the part around the first of the cells. */
    static String draw(Level level, List<Cell> cells, Style style, UnaryOperator<String> mark) {
        return new BoardFrame(level, cells, style, mark).drawAround(cells.isEmpty() ? new Cell(0, 0) : cells.get(0));
    }

    private String drawAround(Cell focus) {
        int height = level.rows().size();
        int width = level.rows().stream().mapToInt(String::length).max().orElse(0);
        int top = Math.max(0, Math.min(focus.row() - MOST_ROWS / 2, height - MOST_ROWS));
        int left = Math.max(0, Math.min(focus.col() - MOST_COLUMNS / 2, width - MOST_COLUMNS));
        int bottom = Math.min(height, top + MOST_ROWS);
        int right = Math.min(width, left + MOST_COLUMNS);

        StringBuilder frame = new StringBuilder();
        for (int row = top; row < bottom; row++) {
            Source source = level.source();
            boolean numbered = source.margin() != Source.ENCODED || row == top;
            String line = numbered ? Integer.toString(source.lineOf(new Cell(row, 0))) : "";
            frame.append(style.dim(" ".repeat(Math.max(0, GUTTER - line.length())) + line + " |"));
            frame.append(drawRow(row, left, right).stripTrailing()).append('\n');
        }
        if (bottom - top < height || right - left < width) {
            String part = "shown: rows " + top + " to " + (bottom - 1) + ", columns " + left + " to " + (right - 1);
            frame.append(style.dim(" ".repeat(GUTTER) + " = " + part)).append('\n');
        }
        return frame.toString();
    }

    private String drawRow(int row, int left, int right) {
        String symbols = level.rows().get(row);
        StringBuilder drawn = new StringBuilder();
        boolean open = false;
        for (int col = left; col < right; col++) {
            String symbol = col < symbols.length() ? Text.printable(symbols.substring(col, col + 1)) : " ";
            boolean isMarked = marked.contains(new Cell(row, col));
            if (isMarked) {
                drawn.append(mark.apply((open ? " " : "[") + symbol));
            } else {
                drawn.append(open ? mark.apply("]") : " ").append(symbol);
            }
            open = isMarked;
        }
        return drawn.append(open ? mark.apply("]") : "").toString();
    }
}
