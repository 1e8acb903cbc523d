package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;

/** The smallest rectangle around a board's floor. If it fits a word, its squares are that word's bits, row by row. */
record Window(int stride, int top, int left, int width, int height) {
    static Window around(Board board) {
        int stride = board.stride();
        long[] floor = board.floor();
        int left = stride;
        int right = 0;
        int bottom = 0;
        for (int square = Bits.first(floor); square != Bits.NONE; square = Bits.next(floor, square)) {
            left = Math.min(left, square % stride);
            right = Math.max(right, square % stride);
            bottom = square / stride;
        }
        int top = Bits.first(floor) / stride;
        return new Window(stride, top, left, right - left + 1, bottom - top + 1);
    }

    boolean fitsWord() {
        return width * height <= Long.SIZE;
    }

    /** The bit of a floor square. */
    int bit(int square) {
        return (square / stride - top) * width + square % stride - left;
    }

    /** A set of floor squares as a word. */
    long word(long[] squares) {
        long word = 0;
        for (int square : Bits.squares(squares)) {
            word |= 1L << bit(square);
        }
        return word;
    }

    long column(int column) {
        long word = 0;
        for (int row = 0; row < height; row++) {
            word |= 1L << (row * width + column);
        }
        return word;
    }
}
