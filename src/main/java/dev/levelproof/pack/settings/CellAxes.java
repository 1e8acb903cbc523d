package dev.levelproof.pack.settings;

/**
 * How a game numbers the cells in its lists of boxes, goals and the like.
 *
 * @param order what bare numbers mean
 * @param yUp whether rows count from the bottom
 * @param first the number of the first row and of the first column
 * @param size how far the numbers of two neighbours are apart, such as the pixels of a tile
 */
public record CellAxes(Order order, boolean yUp, double first, double size) {
    public static final CellAxes USUAL = new CellAxes(Order.X_Y, false, 0, 1);

    /** What bare numbers mean. */
    public enum Order {
        X_Y,
        ROW_COL,
        /** One number counts the cells, row after row. */
        INDEX
    }

    public CellAxes {
        if (!(size > 0) || !Double.isFinite(size) || !Double.isFinite(first)) {
            throw new IllegalArgumentException("size must be a number above 0, and first a number");
        }
    }
}
