package dev.levelproof.puzzlescript.model;

import dev.levelproof.level.Cell;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A board at rest: what each cell holds.
 *
 * @param cells column by column, which is the order in which PuzzleScript scans a board
 */
public record Scene(int width, int height, List<ObjectSet> cells) {

    public ObjectSet at(int row, int column) {
        return cells.get(column * height + row);
    }

    /** The row and column of one of the {@link #cells}. */
    public Cell place(int cell) {
        return new Cell(cell % height, cell / height);
    }

    /** The cell that lies so many steps away, or -1 if that is off the board. */
    public int step(int cell, Movement direction, int steps) {
        int row = cell % height + direction.rows() * steps;
        int column = cell / height + direction.columns() * steps;
        return row < 0 || row >= height || column < 0 || column >= width ? -1 : column * height + row;
    }

    /** The cells whose contents answer to a name. */
    public IntStream cellsWith(Selector selector) {
        return IntStream.range(0, cells.size()).filter(cell -> selector.matches(cells.get(cell)));
    }

    /** The objects that are anywhere on the board. */
    public ObjectSet objects() {
        return cells.stream().distinct().reduce(ObjectSet.EMPTY, ObjectSet::union);
    }
}
