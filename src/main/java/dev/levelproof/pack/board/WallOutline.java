package dev.levelproof.pack.board;

import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Tile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The shape of some rows, which tells where a board starts and ends when the lines themselves do not. */
public final class WallOutline {
    private final char[][] grid;
    private boolean openAbove;
    private boolean openBelow;
    private boolean openAtSide;
    private boolean hasPlayer;

    private WallOutline(List<String> rows) {
        grid = new char[rows.size()][];
        for (int row = 0; row < grid.length; row++) {
            grid[row] = rows.get(row).toCharArray();
        }
    }

    /** Follows the player wherever there is no wall. */
    public static WallOutline of(List<String> rows, Alphabet alphabet) {
        WallOutline outline = new WallOutline(rows);
        outline.hasPlayer = outline.floodFromFirst(alphabet.spellings(Tile.Role.PLAYER), false);
        return outline;
    }

    /** Whether all walls hang together, if only by corners, as those of a room do and those of lettering do not. */
    public static boolean isOnePiece(List<String> rows) {
        WallOutline outline = new WallOutline(rows);
        return outline.floodFromFirst("#", true) && !outline.floodFromFirst("#", true);
    }

    public boolean isClosed() {
        return hasPlayer && !openAbove && !openBelow && !openAtSide;
    }

    /** Whether the walls are closed, with no box or goal outside them. */
    boolean enclosesAll(Alphabet alphabet) {
        String pieces = alphabet.symbols(Tile.Role.BOX, Tile.Role.GOAL);
        for (char[] row : grid) {
            for (char cell : row) {
                if (pieces.indexOf(cell) >= 0) {
                    return false;
                }
            }
        }
        return isClosed();
    }

    public boolean isOpenAbove() {
        return openAbove;
    }

    public boolean isOpenBelow() {
        return openBelow;
    }

    private boolean floodFromFirst(String symbols, boolean alongWalls) {
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[row].length; col++) {
                if (symbols.indexOf(grid[row][col]) >= 0) {
                    flood(row, col, alongWalls);
                    return true;
                }
            }
        }
        return false;
    }

    /** Marks a cell as seen by turning it into what stops the flood. */
    private void flood(int startRow, int startCol, boolean alongWalls) {
        Deque<int[]> open = new ArrayDeque<>();
        open.push(new int[] {startRow, startCol});
        while (!open.isEmpty()) {
            int[] cell = open.pop();
            int row = cell[0];
            int col = cell[1];
            if (isInside(row, col) && (grid[row][col] == '#') == alongWalls) {
                grid[row][col] = alongWalls ? ' ' : '#';
                for (int around = 0; around < 9; around++) {
                    // In a square of three by three, the odd places are those straight beside the middle.
                    if (alongWalls || around % 2 == 1) {
                        open.push(new int[] {row + around / 3 - 1, col + around % 3 - 1});
                    }
                }
            }
        }
    }

    private boolean isInside(int row, int col) {
        openAbove |= row < 0;
        openBelow |= row >= grid.length;
        if (row < 0 || row >= grid.length) {
            return false;
        }
        boolean inside = col >= 0 && col < grid[row].length;
        openAtSide |= !inside;
        return inside;
    }
}
