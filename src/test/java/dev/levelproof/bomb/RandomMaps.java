package dev.levelproof.bomb;

import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded bomb maps for tests and benchmarks. Notes are written as {@code "Range: 2"}. */
public final class RandomMaps {
    private RandomMaps() {}

    /**
     * A classic arena: a border, a pillar wherever row and column are both even, and the player in the top left corner
     * with three free cells along each wall, which is just enough to hide from a blast of range 2.
     */
    public static Level pillars(long seed, int rows, int cols, double bricks, int enemies, String... notes) {
        char[][] grid = new char[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                grid[row][col] = isBorder(grid, row, col) || (row % 2 == 0 && col % 2 == 0) ? '#' : '.';
            }
        }
        return furnish(new Random(seed), grid, bricks, enemies, notes);
    }

    /** Like {@link #pillars}, but with this share of walls scattered at random, which may seal enemies in. */
    public static Level caves(
            long seed, int rows, int cols, double walls, double bricks, int enemies, String... notes) {
        Random random = new Random(seed);
        char[][] grid = new char[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                boolean wall = row + col > 4 && random.nextDouble() < walls;
                grid[row][col] = isBorder(grid, row, col) || wall ? '#' : '.';
            }
        }
        return furnish(random, grid, bricks, enemies, notes);
    }

    /** A borderless map that brute force can solve, with any mix of tiles and notes, and often a cramped start. */
    public static Level tiny(long seed) {
        Random random = new Random(seed);
        char[][] grid = new char[1 + random.nextInt(6)][3 + random.nextInt(5)];
        String tiles = List.of("#...GGBB", "#....G", "##....GBBB", "..GB", "#..GGG", "....GBBBB")
                .get(random.nextInt(6));
        int enemies = 0;
        int obstacles = 0;
        int player = random.nextInt(grid.length * grid[0].length);
        for (int cell = 0; cell < grid.length * grid[0].length; cell++) {
            char tile = cell == player ? '@' : obstacles < 16 ? tiles.charAt(random.nextInt(tiles.length())) : '.';
            grid[cell / grid[0].length][cell % grid[0].length] = tile;
            enemies += tile == 'G' ? 1 : 0;
            obstacles += tile == 'G' || tile == 'B' ? 1 : 0;
        }
        if (enemies == 0) {
            return tiny(random.nextLong());
        }
        return level(
                rowsOf(grid),
                "Range: " + (random.nextInt(3) == 0 ? "unlimited" : 1 + random.nextInt(3)),
                "Kills: " + (random.nextInt(3) > 0 ? "all" : 1 + random.nextInt(enemies)),
                "Bombs: " + (random.nextInt(4) > 0 ? "unlimited" : 1 + random.nextInt(6)),
                "Retreat: " + (random.nextBoolean() ? "yes" : "no"));
    }

    /** A {@link #tiny} map with exits, as an arena, or both. */
    public static Level tinyVariant(long seed) {
        Level classic = tiny(seed);
        Random random = new Random(~seed * 31);
        int width = classic.rows().get(0).length();
        char[] cells = String.join("", classic.rows()).toCharArray();
        int kind = random.nextInt(5);
        String added = List.of("E", "X", "EXX", "@", "@@").get(kind)
                + List.of("", "", "@", "X").get(kind < 3 ? 0 : random.nextInt(4));
        for (char symbol : added.toCharArray()) {
            int cell = random.nextInt(cells.length);
            cells[cell] = cells[cell] == '@' ? '@' : symbol;
        }
        List<String> rows = new ArrayList<>();
        for (int first = 0; first < cells.length; first += width) {
            rows.add(new String(cells, first, width));
        }
        List<Note> notes = new ArrayList<>(classic.notes());
        if (kind >= 3) {
            notes.add(new Note("Mode", "arena", 1));
            notes.removeIf(note -> note.key().equals("Kills") && random.nextInt(4) > 0);
        }
        Level level = level(rows).withNotes(notes);
        return new MapReader(level).map() == null ? tinyVariant(random.nextLong()) : level;
    }

    /** A {@link #pillars} map with these symbols in the bottom right, top right and bottom left corners. */
    public static Level withCorners(Level level, String symbols) {
        char[][] grid = level.rows().stream().map(String::toCharArray).toArray(char[][]::new);
        int[][] corners = {{grid.length - 2, grid[0].length - 2}, {1, grid[0].length - 2}, {grid.length - 2, 1}};
        for (int i = 0; i < symbols.length(); i++) {
            grid[corners[i][0]][corners[i][1]] = symbols.charAt(i);
        }
        return level(rowsOf(grid)).withNotes(level.notes());
    }

    /** A level of these rows and notes. */
    public static Level level(List<String> rows, String... notes) {
        List<Note> parsed = new ArrayList<>();
        for (String note : notes) {
            int colon = note.indexOf(':');
            parsed.add(
                    new Note(note.substring(0, colon), note.substring(colon + 1).strip(), 1));
        }
        return Level.of(Game.BOMB, rows, parsed.toArray(Note[]::new));
    }

    private static boolean isBorder(char[][] grid, int row, int col) {
        return row == 0 || col == 0 || row == grid.length - 1 || col == grid[0].length - 1;
    }

    private static Level furnish(Random random, char[][] grid, double bricks, int enemies, String... notes) {
        List<int[]> free = new ArrayList<>();
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) {
                if (grid[row][col] == '.' && row + col > 4) {
                    free.add(new int[] {row, col});
                }
            }
        }
        Collections.shuffle(free, random);
        for (int i = 0; i < enemies + Math.round(bricks * free.size()); i++) {
            grid[free.get(i)[0]][free.get(i)[1]] = i < enemies ? 'G' : 'B';
        }
        grid[1][1] = '@';
        return level(rowsOf(grid), notes);
    }

    private static List<String> rowsOf(char[][] grid) {
        List<String> rows = new ArrayList<>();
        for (char[] row : grid) {
            rows.add(new String(row));
        }
        return rows;
    }
}
