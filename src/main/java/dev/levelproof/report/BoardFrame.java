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
public final class BoardFrame {
    static final int GUTTER = 6;

    private static final int MOST_ROWS = 25;
    private static final int MOST_COLUMNS = 36;

    private final List<String> rows;
    private final Source source;
    private final Set<Cell> marked;
    private final Style style;
    private final UnaryOperator<String> mark;

    private BoardFrame(List<String> rows, Source source, List<Cell> marked, Style style, UnaryOperator<String> mark) {
        this.rows = rows;
        this.source = source;
        this.marked = new HashSet<>(marked);
        this.style = style;
        this.mark = mark;
    }

    /** The board, or of a large one the part around the first of the cells. */
    static String draw(Level level, List<Cell> cells, Style style, UnaryOperator<String> mark) {
        return draw(level.rows(), level.source(), cells, style, mark);
    }

    public static String draw(
            List<String> rows, Source source, List<Cell> cells, Style style, UnaryOperator<String> mark) {
        return new BoardFrame(rows, source, cells, style, mark)
                .drawAround(cells.isEmpty() ? new Cell(0, 0) : cells.get(0));
    }

    /** A line under a board, such as "why: ...". */
    public static String footnote(String line, Style style) {
        int colon = line.indexOf(':') + 1;
        return style.dim(" ".repeat(GUTTER) + " = ") + style.bold(line.substring(0, colon)) + line.substring(colon)
                + "\n";
    }

    private String drawAround(Cell focus) {
        int height = rows.size();
        int width = rows.stream().mapToInt(String::length).max().orElse(0);
        int top = Math.max(0, Math.min(focus.row() - MOST_ROWS / 2, height - MOST_ROWS));
        int left = Math.max(0, Math.min(focus.col() - MOST_COLUMNS / 2, width - MOST_COLUMNS));
        int bottom = Math.min(height, top + MOST_ROWS);
        int right = Math.min(width, left + MOST_COLUMNS);

        StringBuilder frame = new StringBuilder();
        for (int row = top; row < bottom; row++) {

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
        String symbols = rows.get(row);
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
