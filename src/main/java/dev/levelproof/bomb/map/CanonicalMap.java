package dev.levelproof.bomb.map;

import static dev.levelproof.bomb.map.BombPicture.EXIT;
import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.START;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.level.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The one map that stands for all rotations, reflections and shifts of a map, and for every start in its first region.
 * What walls seal off from the player is left out. The planner works on this map, so turning a level changes neither
 * its verdict under an effort limit nor its difficulty.
 */
public final class CanonicalMap {
    private static final int TRANSPOSED = 1;
    private static final int FLIPPED_ROWS = 2;
    private static final int FLIPPED_COLUMNS = 4;
    private static final int SYMMETRIES = 8;
    // The first region is marked as a whole, which says all that matters of the starts in it.
    private static final byte REGION = '@';
    private static final byte EXIT_IN_REGION = 'e';
    private static final byte RIVAL = 'r';

    private final BombMap original;
    private final byte[] symbols;
    private int top = Integer.MAX_VALUE;
    private int left = Integer.MAX_VALUE;
    private int bottom;
    private int right;
    private final View view;
    private final BombMap map;

    /** A way to read the original's cells as rows. */
    private record View(int corner, int rowStep, int colStep, int height, int width) {
        int cell(int row, int col) {
            return corner + row * rowStep + col * colStep;
        }
    }

    public CanonicalMap(BombMap original) {
        this.original = original;
        symbols = new byte[original.size()];
        copyPlayersArea();
        View least = view(0);
        for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
            View other = view(symmetry);
            least = compare(other, least) < 0 ? other : least;
        }
        view = least;
        map = read();
    }

    public BombMap original() {
        return original;
    }

    public BombMap map() {
        return map;
    }

    /** The original's cell for a cell of the canonical map. */
    public int toOriginal(int cell) {
        Cell at = map.cell(cell);
        return view.cell(at.row(), at.col());
    }

    /** Text that two maps share exactly when their canonical maps and terms are the same. */
    public String form() {
        BombMap.Terms terms = map.terms();
        return String.join("\n", map.rows()) + "\n" + map.start() + " " + terms.kills() + " " + terms.bombs() + " "
                + map.range() + " " + terms.retreat() + (terms.exit() ? " exit" : "") + (terms.arena() ? " arena" : "");
    }

    private void copyPlayersArea() {
        MapState untouched = new MapState(original);
        Arrays.fill(symbols, (byte) WALL);
        IntList stack = new IntList();
        symbols[original.start()] = symbolOf(original.start(), untouched);
        stack.add(original.start());
        while (!stack.isEmpty()) {
            int cell = stack.pop();
            include(original.cell(cell));
            for (int step : original.steps()) {
                int next = cell + step;
                if (symbols[next] == WALL && original.tile(next) != WALL) {
                    symbols[next] = symbolOf(next, untouched);
                    stack.add(next);
                }
            }
        }
    }

    private byte symbolOf(int cell, MapState untouched) {
        if (untouched.inRegion(cell)) {
            return original.isExit(cell) ? EXIT_IN_REGION : REGION;
        }
        return original.isArenaStart(cell) ? RIVAL : original.symbol(cell);
    }

    private void include(Cell cell) {
        top = Math.min(top, cell.row());
        bottom = Math.max(bottom, cell.row());
        left = Math.min(left, cell.col());
        right = Math.max(right, cell.col());
    }

    private View view(int symmetry) {
        boolean upwards = (symmetry & FLIPPED_ROWS) != 0;
        boolean leftwards = (symmetry & FLIPPED_COLUMNS) != 0;
        int corner = original.index(upwards ? bottom : top, leftwards ? right : left);
        int vertical = (original.index(1, 0) - original.index(0, 0)) * (upwards ? -1 : 1);
        int horizontal = leftwards ? -1 : 1;
        int height = bottom - top + 1;
        int width = right - left + 1;
        return (symmetry & TRANSPOSED) == 0
                ? new View(corner, vertical, horizontal, height, width)
                : new View(corner, horizontal, vertical, width, height);
    }

    private int compare(View one, View other) {
        int order = one.height() - other.height();
        for (int row = 0; row < one.height() && order == 0; row++) {
            for (int col = 0; col < one.width() && order == 0; col++) {
                order = symbols[one.cell(row, col)] - symbols[other.cell(row, col)];
            }
        }
        return order;
    }

    private BombMap read() {
        List<String> rows = new ArrayList<>();
        char[] line = new char[view.width()];
        int start = -1;
        for (int row = 0; row < view.height(); row++) {
            for (int col = 0; col < line.length; col++) {
                byte symbol = symbols[view.cell(row, col)];
                line[col] = switch (symbol) {
                    case REGION -> FLOOR;
                    case EXIT_IN_REGION -> EXIT;
                    case RIVAL -> START;
                    default -> (char) symbol;
                };
                if ((symbol == REGION || symbol == EXIT_IN_REGION) && start < 0) {
                    start = row * line.length + col;
                }
            }
            rows.add(new String(line));
        }
        return new BombMap(rows, new Cell(start / line.length, start % line.length), original.terms());
    }
}
