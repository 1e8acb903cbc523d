package dev.levelproof.judge.similarity;

import dev.levelproof.level.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An area as the index keeps it: a byte for each cell of the least rectangle around it. */
final class FiledArea {
    private static final byte WALL = 0;

    private final int number;
    private final byte[] grid;
    private final int width;
    private final int size;

    /** These two are indexes into the grid. */
    private final int centre;

    private final int start;

    FiledArea(int number, OrientedArea area) {
        int top = OrientedArea.least(area.rows);
        int left = OrientedArea.least(area.cols);
        this.number = number;
        grid = new byte[(int) area.rectangle()];
        width = OrientedArea.span(area.cols);
        size = area.size();
        for (int i = 0; i < size; i++) {
            grid[indexOf(area.rows[i] - top, area.cols[i] - left)] = area.symbols[i];
        }
        Cell middle = area.centre();
        centre = indexOf(middle.row() - top, middle.col() - left);
        start = indexOf(area.start.row() - top, area.start.col() - left);
    }

    int number() {
        return number;
    }

    /** Lays an area on this one, with one of its cells on the centre. Null if more than a few cells then differ. */
    @Nullable
    Overlay overlay(OrientedArea other, Cell onCentre) {
        int most = OrientedArea.mostDifferences(Math.min(size, other.size()));
        int down = centre / width - onCentre.row();
        int across = centre % width - onCentre.col();
        List<Cell> differing = new ArrayList<>();
        BitSet covered = new BitSet(grid.length);
        for (int i = 0; i < other.size() && differing.size() <= most; i++) {
            int index = indexOf(other.rows[i] + down, other.cols[i] + across);
            if (index >= 0) {
                covered.set(index);
            }
            if (index < 0 || grid[index] != other.symbols[i]) {
                differing.add(other.asDrawn(other.rows[i], other.cols[i]));
            }
        }
        for (int index = 0; index < grid.length && differing.size() <= most; index++) {
            if (grid[index] != WALL && !covered.get(index)) {
                differing.add(other.asDrawn(index / width - down, index % width - across));
            }
        }
        boolean sameStart = indexOf(other.start.row() + down, other.start.col() + across) == start;
        return differing.size() <= most ? new Overlay(number, differing, sameStart) : null;
    }

    /** Negative outside the grid. */
    private int indexOf(int row, int col) {
        return row >= 0 && row < grid.length / width && col >= 0 && col < width ? row * width + col : -1;
    }
}
