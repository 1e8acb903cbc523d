package dev.levelproof.sokoban.board.moves;

/** One box taken any distance, packed into one word: the node, the box, where it ends, and its last direction. */
public final class MacroMove {
    /** Enough for the largest board that is read. */
    private static final int SQUARE_BITS = 17;

    private static final int SQUARE_MASK = (1 << SQUARE_BITS) - 1;

    private MacroMove() {}

    public static long of(int node, int from, int to, int lastDirection) {
        return (((long) node << SQUARE_BITS | from) << SQUARE_BITS | to) << 2 | lastDirection;
    }

    public static int node(long move) {
        return (int) (move >>> (2 * SQUARE_BITS + 2));
    }

    public static int from(long move) {
        return (int) (move >>> (SQUARE_BITS + 2)) & SQUARE_MASK;
    }

    public static int to(long move) {
        return (int) (move >>> 2) & SQUARE_MASK;
    }

    public static int lastDirection(long move) {
        return (int) move & 3;
    }
}
