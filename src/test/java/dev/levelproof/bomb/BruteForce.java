package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Level;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The reference: the rules by the letter, and a breadth-first search over whole grids that prunes nothing. A grid is
 * its rows joined, in the symbols {@code #.GB}.
 */
public final class BruteForce {
    private static final int[][] DIRECTIONS = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

    private final int height;
    private final int width;
    private final int start;
    private final BombMap.Terms terms;
    private final String drawn;
    private final String first;

    /** From the first start of a playable level. */
    public BruteForce(Level level) {
        this(new MapReader(level).map());
    }

    public BruteForce(BombMap map) {
        this(map.rows(), map.cell(map.start()), map.terms());
    }

    /** Takes rows of one length in the symbols {@code #.GBEX}, with {@code @} for each start of an arena. */
    BruteForce(List<String> rows, Cell start, BombMap.Terms terms) {
        height = rows.size();
        width = rows.get(0).length();
        this.start = number(start);
        this.terms = terms;
        drawn = String.join("", rows);
        first = drawn.replace('E', '.').replace('@', '.').replace('X', 'B');
    }

    String first() {
        return first;
    }

    int number(Cell cell) {
        return cell.row() * width + cell.col();
    }

    /** The book's way: walk to every cell, and count outwards from it in four directions. */
    public Spot bestSpot() {
        int[] distances = distances(first, start);
        Spot best = null;
        for (int cell = 0; cell < distances.length; cell++) {
            int kills = distances[cell] < 0 ? 0 : kills(cell);
            if (kills > (best == null ? 0 : best.kills()) && isLegal(first, distances, cell)) {
                best = new Spot(new Cell(cell / width, cell % width), kills);
            }
        }
        return best;
    }

    /** Of a first bomb. */
    int kills(int bomb) {
        int kills = 0;
        for (int[] direction : DIRECTIONS) {
            int row = bomb / width + direction[0];
            int col = bomb % width + direction[1];
            for (int far = 0; far < terms.range() && at(first, row, col) != '#' && at(first, row, col) != 'B'; far++) {
                kills += at(first, row, col) == 'G' ? 1 : 0;
                row += direction[0];
                col += direction[1];
            }
        }
        return kills;
    }

    Verdict verdict() {
        if (isDeadStart()) {
            return Verdict.DEAD_START;
        }
        OptionalInt fewest = fewestBombs();
        return fewest.isPresent() && fewest.getAsInt() <= terms.bombs() ? Verdict.SOLVED : Verdict.UNSOLVABLE;
    }

    boolean isDeadStart() {
        return !isWon(first)
                && legalBombs(first).stream()
                        .allMatch(bomb -> after(first, bomb).equals(first));
    }

    /** For each cell, the fewest bombs after which the player can walk there; negative if no number will do. */
    int[] fewestBombsToEachCell() {
        int[] fewest = new int[first.length()];
        Arrays.fill(fewest, -1);
        Set<String> seen = new HashSet<>(List.of(first));
        List<String> layer = List.of(first);
        for (int bombs = 0; !layer.isEmpty(); bombs++) {
            List<String> next = new ArrayList<>();
            for (String grid : layer) {
                int[] distances = distances(grid, start);
                for (int cell = 0; cell < fewest.length; cell++) {
                    fewest[cell] = fewest[cell] < 0 && distances[cell] >= 0 ? bombs : fewest[cell];
                }
                legalBombs(grid).stream()
                        .map(bomb -> after(grid, bomb))
                        .filter(seen::add)
                        .forEach(next::add);
            }
            layer = next;
        }
        return fewest;
    }

    /** Whatever the limit on bombs. */
    public OptionalInt fewestBombs() {
        return fewestBombs(this::isWon);
    }

    OptionalInt fewestBombsToARival() {
        return fewestBombs(grid -> cellsOf("@").anyMatch(cell -> cell != start && distances(grid, start)[cell] >= 0));
    }

    private OptionalInt fewestBombs(Predicate<String> goal) {
        if (goal.test(first)) {
            return OptionalInt.of(0);
        }
        Set<String> seen = new HashSet<>(List.of(first));
        List<String> layer = List.of(first);
        for (int bombs = 1; !layer.isEmpty(); bombs++) {
            List<String> next = new ArrayList<>();
            for (String grid : layer) {
                for (int bomb : legalBombs(grid)) {
                    String after = after(grid, bomb);
                    if (seen.add(after)) {
                        next.add(after);
                    }
                }
            }
            if (next.stream().anyMatch(goal)) {
                return OptionalInt.of(bombs);
            }
            layer = next;
        }
        return OptionalInt.empty();
    }

    boolean isWon(String grid) {
        if (enemiesIn(first) - enemiesIn(grid) < terms.kills()) {
            return false;
        }
        int[] distances = distances(grid, start);
        return cellsOf("@").allMatch(cell -> distances[cell] >= 0)
                && (cellsOf("EX").findAny().isEmpty() || cellsOf("EX").anyMatch(cell -> distances[cell] >= 0));
    }

    IntStream cellsOf(String symbols) {
        return IntStream.range(0, drawn.length()).filter(cell -> symbols.indexOf(drawn.charAt(cell)) >= 0);
    }

    /** The cells stepped on, the first among them. Fails on a step that is not onto floor. */
    List<Integer> walk(String grid, int from, String moves) {
        List<Integer> cells = new ArrayList<>(List.of(from));
        int row = from / width;
        int col = from % width;
        for (char move : moves.toCharArray()) {
            row += DIRECTIONS["lurd".indexOf(move)][0];
            col += DIRECTIONS["lurd".indexOf(move)][1];
            if (at(grid, row, col) != '.') {
                throw new AssertionError("The walk " + moves + " leaves the floor at " + new Cell(row, col));
            }
            cells.add(row * width + col);
        }
        return cells;
    }

    List<Integer> legalBombs(String grid) {
        int[] distances = distances(grid, start);
        List<Integer> legal = new ArrayList<>();
        for (int cell = 0; cell < distances.length; cell++) {
            if (isLegal(grid, distances, cell)) {
                legal.add(cell);
            }
        }
        return legal;
    }

    String after(String grid, int bomb) {
        char[] tiles = grid.toCharArray();
        blast(grid, bomb).forEach(cell -> tiles[cell] = '.');
        return new String(tiles);
    }

    /** Walking distances, negative where there is no walk. */
    int[] distances(String grid, int from) {
        int[] distances = new int[grid.length()];
        Arrays.fill(distances, -1);
        distances[from] = 0;
        Deque<Integer> queue = new ArrayDeque<>(List.of(from));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int[] direction : DIRECTIONS) {
                int row = cell / width + direction[0];
                int col = cell % width + direction[1];
                if (at(grid, row, col) == '.' && distances[row * width + col] < 0) {
                    distances[row * width + col] = distances[cell] + 1;
                    queue.add(row * width + col);
                }
            }
        }
        return distances;
    }

    private boolean isLegal(String grid, int[] distances, int bomb) {
        if (distances[bomb] < 0 || !terms.retreat()) {
            return distances[bomb] >= 0;
        }
        List<Integer> burnt = blast(grid, bomb);
        for (int cell = 0; cell < distances.length; cell++) {
            if (distances[cell] >= 0 && !burnt.contains(cell)) {
                return true;
            }
        }
        return false;
    }

    List<Integer> blast(String grid, int bomb) {
        List<Integer> burnt = new ArrayList<>(List.of(bomb));
        for (int[] direction : DIRECTIONS) {
            for (int far = 1; far <= terms.range(); far++) {
                int row = bomb / width + far * direction[0];
                int col = bomb % width + far * direction[1];
                if (at(grid, row, col) != '#') {
                    burnt.add(row * width + col);
                }
                if (at(grid, row, col) == '#' || at(grid, row, col) == 'B') {
                    break;
                }
            }
        }
        return burnt;
    }

    private char at(String grid, int row, int col) {
        return row < 0 || col < 0 || row >= height || col >= width ? '#' : grid.charAt(row * width + col);
    }

    private static long enemiesIn(String grid) {
        return grid.chars().filter(tile -> tile == 'G').count();
    }
}
