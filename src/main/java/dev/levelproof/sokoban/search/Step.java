package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.Board;

/** A step that has not been played yet, packed into one word: the node it starts from, the box and its direction. */
final class Step {
    private Step() {}

    static long of(int node, int box, int direction) {
        return (long) node << Integer.SIZE | (long) box * Board.DIRECTIONS | direction;
    }

    static int node(long step) {
        return (int) (step >>> Integer.SIZE);
    }

    static int box(long step) {
        return (int) step >>> 2;
    }

    static int direction(long step) {
        return (int) step & 3;
    }
}
