package dev.levelproof.report.diff;

import dev.levelproof.level.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * The cells in which two versions of a board differ. A board that has grown or shrunk is laid over the old one at
 * whichever corner fits best, so that a new row at the top does not make every cell differ.
 *
 * @param down how many rows the old board has moved
 * @param right how many columns
 * @param size how many cells differ
 */
record BoardEdit(List<String> before, List<String> after, int down, int right, int size) {
    /** An edit is small if it changes no more than one in so many of the cells that are drawn. */
    private static final int DRAWN_CELLS_A_CHANGE = 5;

    static BoardEdit between(List<String> before, List<String> after) {
        BoardEdit best = at(before, after, 0, 0);
        int taller = after.size() - before.size();
        int wider = widthOf(after) - widthOf(before);
        for (int[] shift : new int[][] {{taller, 0}, {0, wider}, {taller, wider}}) {
            BoardEdit shifted = shift[0] == 0 && shift[1] == 0 ? best : at(before, after, shift[0], shift[1]);
            best = shifted.size < best.size ? shifted : best;
        }
        return best;
    }

    boolean isSmall() {
        return !before.isEmpty()
                && (long) size * DRAWN_CELLS_A_CHANGE <= Math.max(drawnCells(before), drawnCells(after));
    }

    /** In reading order and on the new board, which has no place for what was cut off above or left of it. */
    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        int width = Math.max(widthOf(after), widthOf(before) + right);
        for (int row = 0; row < Math.max(after.size(), before.size() + down); row++) {
            for (int col = 0; col < width; col++) {
                Cell cell = new Cell(row, col);
                if (was(cell) != is(cell)) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    char was(Cell cell) {
        return symbolAt(rowOf(before, cell.row() - down), cell.col() - right);
    }

    char is(Cell cell) {
        return symbolAt(rowOf(after, cell.row()), cell.col());
    }

    private static BoardEdit at(List<String> before, List<String> after, int down, int right) {
        int size = 0;
        for (int row = Math.min(0, down); row < Math.max(after.size(), before.size() + down); row++) {
            String old = rowOf(before, row - down);
            String now = rowOf(after, row);
            for (int col = Math.min(0, right); col < Math.max(now.length(), old.length() + right); col++) {
                size += symbolAt(old, col - right) == symbolAt(now, col) ? 0 : 1;
            }
        }
        return new BoardEdit(before, after, down, right, size);
    }

    private static String rowOf(List<String> rows, int row) {
        return row >= 0 && row < rows.size() ? rows.get(row) : "";
    }

    private static char symbolAt(String row, int col) {
        return col >= 0 && col < row.length() ? row.charAt(col) : ' ';
    }

    private static int widthOf(List<String> rows) {
        return rows.stream().mapToInt(String::length).max().orElse(0);
    }

    private static long drawnCells(List<String> rows) {
        return rows.stream()
                .flatMapToInt(String::chars)
                .filter(symbol -> symbol != ' ')
                .count();
    }
}
