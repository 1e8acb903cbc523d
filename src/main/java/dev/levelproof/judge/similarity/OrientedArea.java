package dev.levelproof.judge.similarity;

import dev.levelproof.level.Cell;
import dev.levelproof.level.engine.PlayingArea;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cells of a playing area that are not walls, after a rotation or reflection about the board's corner. Its
 * <i>centre</i> is their median row and median column, which a few edits hardly move.
 */
final class OrientedArea {
    private static final int FLIP_ROWS = 1;
    private static final int FLIP_COLS = 2;
    private static final int TRANSPOSE = 4;

    /** By index, the fewest cells of an area in which one more than so many may differ. */
    private static final int[] SIZE_FOR_A_DIFFERENCE = {8, 16, 32, 64};

    final int[] rows;
    final int[] cols;
    final byte[] symbols;
    final Cell start;
    private final int orientation;

    private OrientedArea(int[] rows, int[] cols, byte[] symbols, Cell start, int orientation) {
        this.rows = rows;
        this.cols = cols;
        this.symbols = symbols;
        this.start = start;
        this.orientation = orientation;
    }

    static OrientedArea of(PlayingArea area) {
        int size = (int) area.rows().stream()
                .flatMapToInt(String::chars)
                .filter(symbol -> symbol != PlayingArea.WALL)
                .count();
        OrientedArea drawn = new OrientedArea(new int[size], new int[size], new byte[size], area.start(), 0);
        int next = 0;
        for (int row = 0; row < area.rows().size(); row++) {
            String line = area.rows().get(row);
            for (int col = 0; col < line.length(); col++) {
                if (line.charAt(col) != PlayingArea.WALL) {
                    drawn.rows[next] = row;
                    drawn.cols[next] = col;
                    drawn.symbols[next++] = (byte) line.charAt(col);
                }
            }
        }
        return drawn;
    }

    /** Of an area as it is drawn; the orientation is from 0 to 7. */
    OrientedArea turned(int to) {
        boolean transposed = (to & TRANSPOSE) != 0;
        int down = sign(to, FLIP_ROWS);
        int across = sign(to, FLIP_COLS);
        return new OrientedArea(
                times(down, transposed ? cols : rows),
                times(across, transposed ? rows : cols),
                symbols,
                new Cell(
                        down * (transposed ? start.col() : start.row()),
                        across * (transposed ? start.row() : start.col())),
                to);
    }

    /** Where a cell of this orientation is on the board as it is drawn. */
    Cell asDrawn(int row, int col) {
        int down = row * sign(orientation, FLIP_ROWS);
        int across = col * sign(orientation, FLIP_COLS);
        return (orientation & TRANSPOSE) != 0 ? new Cell(across, down) : new Cell(down, across);
    }

    int size() {
        return symbols.length;
    }

    /** The cells of the least rectangle around it. */
    long rectangle() {
        return (long) span(rows) * span(cols);
    }

    /** How many cells are "a few" in an area of this size. */
    static int mostDifferences(int size) {
        int most = 0;
        while (most < SIZE_FOR_A_DIFFERENCE.length && size >= SIZE_FOR_A_DIFFERENCE[most]) {
            most++;
        }
        return most;
    }

    Cell centre() {
        return centresWithin(0).get(0);
    }

    /** Each cell that is added or taken away moves a median by half a place. */
    List<Cell> centresOfCloseAreas() {
        return centresWithin((mostDifferences(size()) + 1) / 2);
    }

    private List<Cell> centresWithin(int places) {
        List<Cell> centres = new ArrayList<>();
        int[] middleCols = middle(cols, places);
        for (int row : middle(rows, places)) {
            for (int col : middleCols) {
                centres.add(new Cell(row, col));
            }
        }
        return centres;
    }

    /** The distinct values within so many places of the median. */
    private static int[] middle(int[] values, int places) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        int median = (sorted.length - 1) / 2;
        return Arrays.stream(sorted, median - places, median + places + 1)
                .distinct()
                .toArray();
    }

    static int least(int[] values) {
        return Arrays.stream(values).min().orElseThrow();
    }

    static int span(int[] values) {
        return Arrays.stream(values).max().orElseThrow() - least(values) + 1;
    }

    private static int sign(int orientation, int flip) {
        return (orientation & flip) != 0 ? -1 : 1;
    }

    private static int[] times(int sign, int[] values) {
        int[] signed = new int[values.length];
        Arrays.setAll(signed, i -> sign * values[i]);
        return signed;
    }
}
