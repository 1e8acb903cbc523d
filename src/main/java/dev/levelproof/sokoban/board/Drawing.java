package dev.levelproof.sokoban.board;

import dev.levelproof.level.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A board as its author drew it, which may not be playable. Everything beyond its rows is blank. */
public final class Drawing {
    public static final String SYMBOLS = "#@+$*. ";
    public static final String PLAYERS = "@+";
    public static final String BOXES = "$*";
    public static final String GOALS = ".*+";

    private final List<String> rows;
    private final int width;

    public Drawing(List<String> rows) {
        int widest = 0;
        for (String row : rows) {
            widest = Math.max(widest, row.length());
        }
        this.rows = rows;
        this.width = widest;
    }

    public int height() {
        return rows.size();
    }

    public int width() {
        return width;
    }

    public boolean contains(int row, int col) {
        return row >= 0 && row < rows.size() && col >= 0 && col < width;
    }

    public char at(int row, int col) {
        return contains(row, col) && col < rows.get(row).length()
                ? rows.get(row).charAt(col)
                : ' ';
    }

    /** The cells that hold one of the symbols, in reading order. */
    public List<Cell> find(String symbols) {
        return find(symbols, true);
    }

    /** The cells that hold no Sokoban symbol. */
    public List<Cell> strays() {
        return find(SYMBOLS, false);
    }

    private List<Cell> find(String symbols, boolean among) {
        List<Cell> found = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            String text = rows.get(row);
            for (int col = 0; col < text.length(); col++) {
                if ((symbols.indexOf(text.charAt(col)) >= 0) == among) {
                    found.add(new Cell(row, col));
                }
            }
        }
        return found;
    }

    /** What could be walked from a cell with the boxes taken away, nearest first, as {@code row * width + col}. */
    public int[] areaAround(Cell start) {
        boolean[] seen = new boolean[width * rows.size()];
        int[] area = new int[seen.length];
        area[0] = start.row() * width + start.col();
        seen[area[0]] = true;
        int size = 1;
        for (int i = 0; i < size; i++) {
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int row = area[i] / width + Board.rowStep(direction);
                int col = area[i] % width + Board.colStep(direction);
                if (contains(row, col) && !seen[row * width + col] && at(row, col) != '#') {
                    seen[row * width + col] = true;
                    area[size++] = row * width + col;
                }
            }
        }
        return Arrays.copyOf(area, size);
    }
}
