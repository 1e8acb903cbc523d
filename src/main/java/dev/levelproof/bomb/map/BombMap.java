package dev.levelproof.bomb.map;

import static dev.levelproof.level.BombPicture.BRICK;
import static dev.levelproof.level.BombPicture.ENEMY;
import static dev.levelproof.level.BombPicture.WALL;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.level.Cell;
import java.util.Arrays;
import java.util.List;

/** A playable map before the first bomb. Cells are numbered in reading order, with a border of wall around them. */
public final class BombMap {
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    /**
     * What the level's notes ask.
     *
     * @param kills how many enemies must die
     * @param bombs how many bombs may be used, or {@link #NO_LIMIT}
     * @param range how many cells a blast runs, or {@link #NO_LIMIT}
     */
    public record Terms(int kills, int bombs, int range, boolean retreat) {}

    private final List<String> rows;
    private final int stride;
    private final byte[] tiles;
    private final int[] steps;
    private final int[] enemies;
    private final int start;
    private final Terms terms;

    /** Takes rows of equal length in the symbols of {@link dev.levelproof.level.BombPicture}. */
    BombMap(List<String> rows, Cell start, Terms terms) {
        this.rows = rows;
        this.terms = terms;
        stride = rows.get(0).length() + 2;
        steps = new int[] {-1, -stride, 1, stride};
        tiles = new byte[(rows.size() + 2) * stride];
        Arrays.fill(tiles, (byte) WALL);
        IntList found = new IntList();
        for (int row = 0; row < height(); row++) {
            String symbols = rows.get(row);
            for (int col = 0; col < symbols.length(); col++) {
                tiles[index(row, col)] = (byte) symbols.charAt(col);
                if (symbols.charAt(col) == ENEMY) {
                    found.add(index(row, col));
                }
            }
        }
        enemies = found.toArray();
        this.start = index(start.row(), start.col());
    }

    /** Whether a blast destroys this tile. */
    public static boolean isObstacle(byte tile) {
        return tile == ENEMY || tile == BRICK;
    }

    public List<String> rows() {
        return rows;
    }

    public int height() {
        return rows.size();
    }

    public int width() {
        return stride - 2;
    }

    /** One more than the highest cell number. */
    public int size() {
        return tiles.length;
    }

    public byte tile(int cell) {
        return tiles[cell];
    }

    byte[] copyOfTiles() {
        return tiles.clone();
    }

    /** What to add to a cell to go left, up, right and down. Callers must not change it. */
    public int[] steps() {
        return steps;
    }

    /** In reading order. Callers must not change it. */
    public int[] enemies() {
        return enemies;
    }

    public int start() {
        return start;
    }

    public Terms terms() {
        return terms;
    }

    /** The blast's range, cut to what the map has room for. */
    public int range() {
        return Math.min(terms.range(), Math.max(width(), height()) - 1);
    }

    public int index(int row, int col) {
        return (row + 1) * stride + col + 1;
    }

    public Cell cell(int index) {
        return new Cell(index / stride - 1, index % stride - 1);
    }
}
