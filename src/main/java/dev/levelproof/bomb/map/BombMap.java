package dev.levelproof.bomb.map;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.ENEMY;
import static dev.levelproof.bomb.map.BombPicture.EXIT;
import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.HIDDEN_EXIT;
import static dev.levelproof.bomb.map.BombPicture.START;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.level.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A playable map before the first bomb, as the player on one start sees it. Cells are numbered in reading order, with a
 * border of wall around them. A cell's <em>symbol</em> is what is drawn there; its <em>tile</em> is what that is to
 * walks and blasts: wall, floor, enemy or brick.
 */
public final class BombMap {
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    /**
     * What it takes to win, and how bombs work.
     *
     * @param kills how many enemies must die
     * @param bombs how many bombs may be used, or {@link #NO_LIMIT}
     * @param range how many cells a blast runs, or {@link #NO_LIMIT}
     * @param exit whether the player must also be able to walk to an exit
     * @param arena whether the player must also be able to walk to every start
     */
    public record Terms(int kills, int bombs, int range, boolean retreat, boolean exit, boolean arena) {
        public boolean isClassic() {
            return !exit && !arena;
        }

        /** Whether bombs work as in the book, and only kills count. It may ask for any number of kills and bombs. */
        public boolean followsTheBook() {
            return isClassic() && range == NO_LIMIT && !retreat;
        }
    }

    private final List<String> rows;
    private final int stride;
    private final byte[] symbols;
    private final byte[] tiles;
    private final int[] steps;
    private final int[] enemies;
    private final int[] arenaStarts;
    private final int start;
    private final Terms terms;

    /** Takes rows of equal length in the symbols of {@link BombPicture}. Only an arena has its starts drawn in them. */
    BombMap(List<String> rows, Cell start, Terms terms) {
        this.rows = rows;
        this.terms = terms;
        stride = rows.get(0).length() + 2;
        steps = new int[] {-1, -stride, 1, stride};
        symbols = new byte[(rows.size() + 2) * stride];
        Arrays.fill(symbols, (byte) WALL);
        for (int row = 0; row < height(); row++) {
            for (int col = 0; col < width(); col++) {
                symbols[index(row, col)] = (byte) rows.get(row).charAt(col);
            }
        }
        tiles = new byte[symbols.length];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = tileOf(symbols[cell]);
        }
        enemies = cellsWith(ENEMY);
        arenaStarts = cellsWith(START);
        this.start = index(start.row(), start.col());
    }

    private static byte tileOf(byte symbol) {
        return switch (symbol) {
            case EXIT, START -> FLOOR;
            case HIDDEN_EXIT -> BRICK;
            default -> symbol;
        };
    }

    private int[] cellsWith(char symbol) {
        IntList found = new IntList();
        for (int cell = 0; cell < symbols.length; cell++) {
            if (symbols[cell] == symbol) {
                found.add(cell);
            }
        }
        return found.toArray();
    }

    /** The map as each of its players sees it, in reading order of their starts. */
    public List<BombMap> fromEachStart() {
        return terms.arena()
                ? Arrays.stream(arenaStarts)
                        .mapToObj(other -> new BombMap(rows, cell(other), terms))
                        .toList()
                : List.of(this);
    }

    /** This arena as a race to the nearest rival: their starts are the exits, and nothing else counts. */
    public BombMap toNearestRival() {
        List<String> race = new ArrayList<>();
        for (String row : rows) {
            race.add(row.replace(EXIT, FLOOR).replace(HIDDEN_EXIT, BRICK).replace(START, EXIT));
        }
        Cell own = cell(start);
        char[] ownRow = race.get(own.row()).toCharArray();
        ownRow[own.col()] = FLOOR;
        race.set(own.row(), new String(ownRow));
        return new BombMap(race, own, new Terms(0, NO_LIMIT, terms.range(), terms.retreat(), true, false));
    }

    /** As in "a wall"; {@code null} for a symbol that nobody is barred from. */
    public static @Nullable String obstacleName(char symbol) {
        return switch (symbol) {
            case WALL -> "a wall";
            case BRICK, HIDDEN_EXIT -> "a brick";
            case ENEMY -> "an enemy";
            default -> null;
        };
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

    byte symbol(int cell) {
        return symbols[cell];
    }

    /** Whether the cell is an exit, in the open or under a brick. */
    public boolean isExit(int cell) {
        return symbols[cell] == EXIT || symbols[cell] == HIDDEN_EXIT;
    }

    public boolean isArenaStart(int cell) {
        return symbols[cell] == START;
    }

    /** The player's own among them, in reading order; none unless this is an arena. Callers must not change it. */
    public int[] arenaStarts() {
        return arenaStarts;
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

    /** In reading order. */
    public List<Cell> cells(IntPredicate wanted) {
        return IntStream.range(0, size()).filter(wanted).mapToObj(this::cell).toList();
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < height() && cell.col() >= 0 && cell.col() < width();
    }

    public Cell cell(int index) {
        return new Cell(index / stride - 1, index % stride - 1);
    }
}
