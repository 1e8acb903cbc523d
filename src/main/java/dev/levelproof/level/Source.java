package dev.levelproof.level;

/**
 * Where a level stands in its input.
 *
 * @param pack the path as given, with {@code /}; an archive member is {@code packs.zip!dir/name.sok}
 * @param index the level's place in its pack, from 1
 * @param line the line of the board's first row, from 1
 * @param margin how many characters stand left of board column 0 in the file, or {@link #ENCODED} where cells do
 *     not map to lines and columns, as in a run-length board
 */
public record Source(String pack, int index, int line, int margin) {
    public static final int ENCODED = -1;

    /** The line of the file that holds a cell, from 1. */
    public int lineOf(Cell cell) {
        return margin == ENCODED ? line : line + cell.row();
    }

    /** The column of the file that holds a cell, from 1. */
    public int columnOf(Cell cell) {
        return margin == ENCODED ? 1 : margin + cell.col() + 1;
    }
}
