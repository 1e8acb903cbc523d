package dev.levelproof.sokoban.board.geometry;

import dev.levelproof.level.Cell;
import dev.levelproof.level.engine.PlayingArea;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import java.util.Arrays;
import java.util.List;

/** The eight rotations and reflections of a board, and the one form that stands for them all. */
public final class Symmetry {
    private static final int ORIENTATIONS = 8;
    private static final int FLIP_ROWS = 1;
    private static final int FLIP_COLS = 2;
    private static final int TRANSPOSE = 4;

    /** A board in the one orientation that stands for all eight. */
    public record Canonical(Board board, int orientation) {
        /** The moves that do on the board as it was drawn what these do on this one. */
        public String movesAsDrawn(String lurd) {
            StringBuilder moves = new StringBuilder();
            for (int i = 0; i < lurd.length(); i++) {
                int direction = Walks.direction(lurd.charAt(i));
                // Transposing swaps up with left, and right with down.
                direction = (orientation & TRANSPOSE) != 0 ? Board.DIRECTIONS - 1 - direction : direction;
                boolean flipped = (orientation & (direction % 2 == 0 ? FLIP_ROWS : FLIP_COLS)) != 0;
                char letter = Walks.letter(flipped ? Board.opposite(direction) : direction);
                moves.append(Character.isUpperCase(lurd.charAt(i)) ? Character.toUpperCase(letter) : letter);
            }
            return moves.toString();
        }
    }

    private record Oriented(String text, int orientation) {
        List<String> rows() {
            return List.of(text.split("\n", -1));
        }
    }

    private Symmetry() {}

    /**
     * Text that two playable levels share exactly when they are won alike and one is a rotation, reflection or shift of
     * the other with the player in the same region. The player stands on the first square of that region that is no
     * exit.
     */
    public static String canonicalForm(Drawing drawing) {
        Board board = Board.of(drawing);
        long[] obstacles = drawing.squares(Drawing.PITS, board);
        Bits.or(obstacles, board.boxes(), obstacles);
        long[] region = board.newSet();
        new Flood(board).fill(board.player(), obstacles, region);
        Bits.andNot(region, drawing.squares(Drawing.EXITS, board), region);
        String rows = least(board, symbolsOf(board, drawing), region).text();
        return drawing.playsAsClassic() ? rows : rows + "\n" + drawing.ruleset().winNote();
    }

    /** The player's area of a playable level, for comparing it with others in any orientation. */
    public static PlayingArea playingArea(Drawing drawing) {
        char[][] rows = new char[drawing.height()][drawing.width()];
        Arrays.stream(rows).forEach(row -> Arrays.fill(row, PlayingArea.WALL));
        for (int index : drawing.playersArea()) {
            int row = index / drawing.width();
            int col = index % drawing.width();
            char symbol = drawing.at(row, col);
            rows[row][col] = symbol == '@' ? ' ' : symbol == '+' ? '.' : symbol;
        }
        return new PlayingArea(
                Arrays.stream(rows).map(String::new).toList(),
                drawing.find(Drawing.PLAYERS).get(0));
    }

    /** The same board for every rotation, reflection and shift of a level, with the player on the very same square. */
    public static Canonical canonicalBoard(Board board) {
        Oriented least = leastWithPlayer(board, symbolsOf(board));
        return new Canonical(Board.of(least.rows()), least.orientation());
    }

    /** As {@link #canonicalBoard}, with the pits, the exits and the ruleset. */
    public static Drawing canonicalDrawing(Drawing drawing) {
        Board board = Board.of(drawing);
        return new Drawing(leastWithPlayer(board, symbolsOf(board, drawing)).rows(), drawing.ruleset());
    }

    private static Oriented leastWithPlayer(Board board, char[] symbols) {
        long[] start = board.newSet();
        Bits.add(start, board.player());
        return least(board, symbols, start);
    }

    private static char[] symbolsOf(Board board) {
        char[] symbols = new char[board.size()];
        for (int square = 0; square < symbols.length; square++) {
            int kind = (Bits.has(board.goals(), square) ? 1 : 0) + (Bits.has(board.boxes(), square) ? 2 : 0);
            symbols[square] = board.isFloor(square) ? " .$*".charAt(kind) : '#';
        }
        return symbols;
    }

    private static char[] symbolsOf(Board board, Drawing drawing) {
        char[] symbols = symbolsOf(board);
        for (Cell cell : drawing.find(Drawing.PITS + Drawing.EXITS)) {
            if (board.contains(cell)) {
                symbols[board.square(cell)] = drawing.at(cell.row(), cell.col());
            }
        }
        return symbols;
    }

    private static Oriented least(Board board, char[] symbols, long[] starts) {
        char[] least = draw(board, symbols, starts, 0);
        int chosen = 0;
        for (int orientation = 1; orientation < ORIENTATIONS; orientation++) {
            char[] drawn = draw(board, symbols, starts, orientation);
            if (Arrays.compare(drawn, least) < 0) {
                least = drawn;
                chosen = orientation;
            }
        }
        return new Oriented(new String(least, 0, least.length - 1), chosen);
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
