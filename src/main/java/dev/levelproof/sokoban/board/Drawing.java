package dev.levelproof.sokoban.board;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Level;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Ruleset.Win;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board as its author drew it, with its rules. It may not be playable. Everything beyond its rows is blank. */
public final class Drawing {
    public static final String SYMBOLS = "#@+$*. ";
    public static final String PLAYERS = "@+";
    public static final String BOXES = "$*";
    public static final String GOALS = ".*+";
    public static final String PITS = "^";
    public static final String EXITS = "E";

    /** Every symbol is below this character. */
    private static final int TALLIED = '^' + 1;

    private final Ruleset ruleset;
    private final int height;
    private final int width;
    private final char[] grid;
    private final int[] tally = new int[TALLIED + 1];
    private int @Nullable [] area;

    /** A drawing of the classic game. */
    public Drawing(List<String> rows) {
        this(rows, Ruleset.CLASSIC);
    }

    public Drawing(List<String> rows, Ruleset ruleset) {
        this.ruleset = ruleset;
        int widest = 0;
        for (String row : rows) {
            widest = Math.max(widest, row.length());
        }
        height = rows.size();
        width = widest;
        grid = new char[height * width];
        Arrays.fill(grid, ' ');
        for (int row = 0; row < height; row++) {
            rows.get(row).getChars(0, rows.get(row).length(), grid, row * width);
        }
        for (char symbol : grid) {
            tally[Math.min(symbol, TALLIED)]++;
        }
    }

    public static Drawing of(Level level) {
        return new Drawing(level.rows(), Ruleset.of(level));
    }

    public Ruleset ruleset() {
        return ruleset;
    }

    /**
     * Whether the ruleset makes no difference to how a playable level is played and won. With as many boxes as goals,
     * either of the two classic conditions implies the other.
     */
    public boolean playsAsClassic() {
        return count(PITS + EXITS) == 0
                && count(BOXES) == count(GOALS)
                && (ruleset.needs(Win.BOXES) || ruleset.needs(Win.GOALS))
                && !ruleset.needs(Win.EXIT);
    }

    /** The rows inside a ring of wall, which moves each cell one down and one to the right. */
    public List<String> walledRows() {
        List<String> rows = new ArrayList<>(Collections.nCopies(height + 2, "#".repeat(width + 2)));
        for (int row = 0; row < height; row++) {
            rows.set(row + 1, "#" + new String(grid, row * width, width) + "#");
        }
        return rows;
    }

    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    public boolean contains(int row, int col) {
        return row >= 0 && row < height && col >= 0 && col < width;
    }

    public char at(int row, int col) {
        return contains(row, col) ? grid[row * width + col] : ' ';
    }

    /** How many cells hold one of the symbols. */
    public int count(String symbols) {
        int count = 0;
        for (int i = 0; i < symbols.length(); i++) {
            count += tally[symbols.charAt(i)];
        }
        return count;
    }

    /** The cells that hold one of the symbols, in reading order. */
    public List<Cell> find(String symbols) {
        return find(symbols, true, count(symbols));
    }

    /** The cells that hold no symbol of the ruleset. */
    public List<Cell> strays() {
        String known = ruleset.stated() ? SYMBOLS + PITS + EXITS : SYMBOLS;
        return find(known, false, grid.length - count(known));
    }

    /** The squares of this drawing's board that hold one of the symbols. */
    public long[] squares(String symbols, Board board) {
        long[] squares = board.newSet();
        for (Cell cell : find(symbols)) {
            if (board.contains(cell)) {
                Bits.add(squares, board.square(cell));
            }
        }
        return squares;
    }

    private List<Cell> find(String symbols, boolean among, int count) {
        List<Cell> found = new ArrayList<>(count);
        for (int index = 0; found.size() < count; index++) {
            if ((symbols.indexOf(grid[index]) >= 0) == among) {
                found.add(new Cell(index / width, index % width));
            }
        }
        return found;
    }

    /**
     * What the first player could walk with the boxes taken away and the pits filled, as
     * {@code row * width + col}: the player's own cell, then the others by their distance from it. Empty if there is no
     * player.
     */
    public int[] playersArea() {
        if (area == null) {
            area = count(PLAYERS) == 0 ? new int[0] : walkFromPlayer();
        }
        return area;
    }

    private int[] walkFromPlayer() {
        char[] unwalked = grid.clone();
        int[] walked = new int[grid.length];
        int start = 0;
        while (grid[start] != '@' && grid[start] != '+') {
            start++;
        }
        int size = enter(start, unwalked, walked, 0);
        for (int i = 0; i < size; i++) {
            int index = walked[i];
            int col = index % width;
            size = index >= width ? enter(index - width, unwalked, walked, size) : size;
            size = col < width - 1 ? enter(index + 1, unwalked, walked, size) : size;
            size = index + width < grid.length ? enter(index + width, unwalked, walked, size) : size;
            size = col > 0 ? enter(index - 1, unwalked, walked, size) : size;
        }
        return Arrays.copyOf(walked, size);
    }

    private static int enter(int index, char[] unwalked, int[] walked, int size) {
        if (unwalked[index] == '#') {
            return size;
        }
        unwalked[index] = '#';
        walked[size] = index;
        return size + 1;
    }

    /** Whether the player's area stays clear of the drawing's edge. */
    public boolean isEnclosed() {
        for (int index : playersArea()) {
            int col = index % width;
            if (index < width || index + width >= grid.length || col == 0 || col == width - 1) {
                return false;
            }
        }
        return true;
    }
}
