package dev.levelproof.sokoban.board;

import java.util.Arrays;
import java.util.List;

/** The eight rotations and reflections of a board, and the one form that stands for them all. */
public final class Symmetry {
    private static final int ORIENTATIONS = 8;
    private static final int FLIP_ROWS = 1;
    private static final int FLIP_COLS = 2;
    private static final int TRANSPOSE = 4;

    private Symmetry() {}

    /**
     * Rows, joined by newlines, that two boards share exactly when one is a rotation, reflection or shift of the other
     * with the player in the same region. The player stands on the first square of that region.
     */
    public static String canonicalForm(Board board) {
        long[] region = board.newSet();
        new Flood(board).fill(board.player(), board.boxes(), region);
        return least(board, region);
    }

    /** The same board for every rotation, reflection and shift of a level, with the player on the very same square. */
    public static Board canonicalBoard(Board board) {
        long[] start = board.newSet();
        Bits.add(start, board.player());
        return Board.of(List.of(least(board, start).split("\n", -1)));
    }

    private static String least(Board board, long[] starts) {
        char[] symbols = new char[board.size()];
        for (int square = 0; square < symbols.length; square++) {
            int kind = (Bits.has(board.goals(), square) ? 1 : 0) + (Bits.has(board.boxes(), square) ? 2 : 0);
            symbols[square] = board.isFloor(square) ? " .$*".charAt(kind) : '#';
        }
        char[] least = draw(board, symbols, starts, 0);
        for (int orientation = 1; orientation < ORIENTATIONS; orientation++) {
            char[] drawn = draw(board, symbols, starts, orientation);
            least = Arrays.compare(drawn, least) < 0 ? drawn : least;
        }
        return new String(least, 0, least.length - 1);
    }

    private static char[] draw(Board board, char[] symbols, long[] starts, int orientation) {
        int corner = 0;
        int down = board.stride();
        int across = 1;
        if ((orientation & FLIP_ROWS) != 0) {
            corner += (board.height() + 1) * down;
            down = -down;
        }
        if ((orientation & FLIP_COLS) != 0) {
            corner += board.width() + 1;
            across = -across;
        }
        boolean transposed = (orientation & TRANSPOSE) != 0;
        int rows = (transposed ? board.width() : board.height()) + 2;
        int cols = (transposed ? board.height() : board.width()) + 2;
        char[] drawn = new char[rows * (cols + 1)];
        boolean playerDrawn = false;
        int at = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                int square = corner + (transposed ? col * down + row * across : row * down + col * across);
                drawn[at] = symbols[square];
                if (!playerDrawn && Bits.has(starts, square)) {
                    drawn[at] = symbols[square] == '.' ? '+' : '@';
                    playerDrawn = true;
                }
                at++;
            }
            drawn[at++] = '\n';
        }
        return drawn;
    }
}
