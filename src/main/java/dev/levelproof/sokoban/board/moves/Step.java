package dev.levelproof.sokoban.board.moves;

import dev.levelproof.sokoban.board.Board;

/** A step that has not been played yet, packed into one word: the node it starts from, the box and its direction. */
public final class Step {
    private Step() {}

    public static long of(int node, int box, int direction) {
        return (long) node << Integer.SIZE | (long) box * Board.DIRECTIONS | direction;
    }

    public static int node(long step) {
        return (int) (step >>> Integer.SIZE);
    }

    public static int box(long step) {
        return (int) step >>> 2;
    }

    public static int direction(long step) {
        return (int) step & 3;
    }
}
