package dev.levelproof.level;

/** A square of a board, counted from zero at the top left of {@link Level#rows()}. */
public record Cell(int row, int col) {
    @Override
    public String toString() {
        return "(" + row + "," + col + ")";
    }
}
