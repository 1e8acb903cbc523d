package dev.levelproof.sokoban.board.geometry;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;

/** Shortest walks between the boxes, by breadth-first search: one pass serves every push of a position. */
public final class Walks {
    private static final String LETTERS = "urdl";

    private final Board board;
    private final long[] unseen;
    private final int[] queue;
    private final int[] length;
    private final byte[] lastDirection;

    public Walks(Board board) {
        this.board = board;
        unseen = board.newSet();
        queue = new int[board.size()];
        length = new int[board.size()];
        lastDirection = new byte[board.size()];
    }

    public static char letter(int direction) {
        return LETTERS.charAt(direction);
    }

    /** The direction of a LURD letter in either case. */
    public static int direction(char letter) {
        return LETTERS.indexOf(Character.toLowerCase(letter));
    }

    /**
     * Measures the walks from a square, until it reaches {@code until}, which may be {@link Bits#NONE}.
     *
     * @return the number of squares reached
     */
    public int measure(int from, long[] boxes, int until) {
        Bits.andNot(board.floor(), boxes, unseen);
        Bits.remove(unseen, from);
        length[from] = 0;
        queue[0] = from;
        int size = 1;
        for (int i = 0; i < size && queue[i] != until; i++) {
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int next = queue[i] + board.step(direction);
                if (Bits.has(unseen, next)) {
                    Bits.remove(unseen, next);
                    length[next] = length[queue[i]] + 1;
                    lastDirection[next] = (byte) direction;
                    queue[size++] = next;
                }
            }
        }
        return size;
    }

    /** Whether a square is free floor that the last {@link #measure} did not reach. */
    boolean hasMissed(int square) {
        return Bits.has(unseen, square);
    }

    /** The length of the walk to a square that the last {@link #measure} reached. */
    public int lengthTo(int square) {
        return length[square];
    }

    /** Appends the walk to a square that the last {@link #measure} reached. */
    public void append(int square, StringBuilder lurd) {
        int start = lurd.length();
        lurd.setLength(start + length[square]);
        int at = square;
        for (int i = lurd.length() - 1; i >= start; i--) {
            lurd.setCharAt(i, letter(lastDirection[at]));
            at -= board.step(lastDirection[at]);
        }
    }
}
