package dev.levelproof.pack.read;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.mechanics.ObjectTiles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A board that is played by a file of rules, which need a rectangle of cells and the objects on each. */
public final class ObjectBoard {
    public static final Rule MISSING_CELL = new Rule(
            "missing-cell",
            Severity.ERROR,
            "Under --mechanics, a short or indented row leaves a gap that no wall closes off.",
            "Close the wall, or draw every cell of every row.");

    public static final Rule CROWDED_CELL = new Rule(
            "crowded-cell",
            Severity.ERROR,
            "Under --mechanics, a cell holds two objects of one collision layer.",
            "Remove one of them, or give them different layers in the rules.");

    private static final int MOST_NAMED = 8;

    private final BoardGrid grid;
    private final List<String> rows;
    private final int width;
    private final ObjectTiles tiles;

    /** {@code rows} are those of the grid, without the indent that they share. */
    ObjectBoard(BoardGrid grid, List<String> rows, ObjectTiles tiles) {
        this.grid = grid;
        this.rows = rows;
        this.width = BoardRows.widthOf(rows);
        this.tiles = tiles;
    }

    /** The first reason why the board cannot be played. */
    @Nullable
    Finding fault() {
        Finding fault = unknownTokens();
        fault = fault != null ? fault : crowdedCell();
        return fault != null ? fault : missingCell();
    }

    /** For a board without a fault. What is not drawn lies outside the walls, and is floor. */
    ObjectGrid objects() {
        Map<Character, List<String>> lists = new HashMap<>();
        return ObjectGrid.of(IntStream.range(0, rows.size())
                .mapToObj(row -> IntStream.range(0, width)
                        .mapToObj(col -> lists.computeIfAbsent(
                                at(row, col), tile -> List.copyOf(Objects.requireNonNull(tiles.objectsOf(tile)))))
                        .toList())
                .toList());
    }

    /** The rows in the symbols of the rules. Where the board is not played, what is unknown or missing stays so. */
    List<String> drawing(boolean played) {
        Map<Character, Character> symbols = new HashMap<>();
        List<String> drawn = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            StringBuilder text = new StringBuilder();
            for (int col = 0; col < width; col++) {
                boolean blank = col >= rows.get(row).length() || rows.get(row).charAt(col) == ' ';
                text.append(blank && !played ? ' ' : symbols.computeIfAbsent(at(row, col), this::symbolOf));
            }
            drawn.add(text.toString());
        }
        return drawn;
    }

    private char symbolOf(char tile) {
        char symbol = tiles.objectsOf(tile) != null ? tiles.drawing(tile) : tile;
        boolean shown = grid.tokenOf(tile).equals(String.valueOf(tile));
        return shown && !PlainText.isUnsafe(symbol) && !Character.isSurrogate(symbol) ? symbol : '?';
    }

    private char at(int row, int col) {
        return col < rows.get(row).length() && rows.get(row).charAt(col) != ' '
                ? rows.get(row).charAt(col)
                : '-';
    }

    private List<Cell> cellsOf(Set<Character> wanted) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rows.size() && !wanted.isEmpty(); row++) {
            for (int col = 0; col < rows.get(row).length(); col++) {
                if (wanted.contains(at(row, col))) {
                    cells.add(new Cell(row, col));
                }
            }
        }
        return cells;
    }

    private Set<Character> tilesUsed() {
        Set<Character> used = new LinkedHashSet<>();
        rows.forEach(row -> row.chars().forEach(tile -> used.add((char) tile)));
        return used;
    }

    private @Nullable Finding unknownTokens() {
        Set<Character> unknown = tilesUsed();
        unknown.removeIf(tile -> tiles.objectsOf(tile) != null);
        if (unknown.isEmpty()) {
            return null;
        }
        List<Cell> cells = cellsOf(unknown);
        List<String> tokens = unknown.stream()
                .map(tile -> tile == '\t' ? "tab" : Character.isSurrogate(tile) ? "?" : grid.tokenOf(tile))
                .distinct()
                .toList();
        String naming = tokens.size() == 1
                ? "'" + tokens.get(0) + "' at " + cells.get(0) + " is no symbol"
                : tokens.stream().limit(MOST_NAMED).collect(Collectors.joining("', '", "'", "'"))
                        + (tokens.size() > MOST_NAMED ? " and more" : "") + " are no symbols";
        return SharedRules.UNKNOWN_SYMBOL.finding(
                PlainText.of(naming + " of " + tiles.objectList() + "; " + remedy(tokens)), cells);
    }

    private String remedy(List<String> tokens) {
        if (tokens.contains("tab")) {
            return "write spaces or floor in place of tabs";
        }
        for (String token : tokens) {
            for (Map.Entry<String, Character> symbol : tiles.legend().entrySet()) {
                if (symbol.getKey().equalsIgnoreCase(token) && !symbol.getKey().equals(token)) {
                    return "they write '" + symbol.getKey() + "', so if '" + token + "' means the same here, add"
                            + " --legend '" + token + "=" + tiles.nameOf(symbol.getValue()) + "'";
                }
            }
        }
        // A pack that numbers its tiles may not mean by its small numbers what the rules do.
        String digits = tiles.legend().entrySet().stream()
                .filter(symbol -> isNumber(symbol.getKey()) && tokens.stream().anyMatch(ObjectBoard::isNumber))
                .map(symbol -> symbol.getKey() + "=" + tiles.nameOf(symbol.getValue()))
                .collect(Collectors.joining(","));
        return "say which is meant, as in --legend '" + tokens.get(0) + "=OBJECT', with + between several on one cell"
                + (digits.isEmpty() ? "" : "; where the legend is silent, the rules say " + digits);
    }

    private static boolean isNumber(String token) {
        return token.chars().allMatch(Character::isDigit);
    }

    private @Nullable Finding crowdedCell() {
        for (char tile : tilesUsed()) {
            String clash = tiles.clashIn(tile);
            if (clash != null) {
                List<Cell> cells = cellsOf(Set.of(tile));
                return CROWDED_CELL.finding(
                        PlainText.of("at " + cells.get(0) + " the level puts " + clash + "; remove one of them"),
                        cells);
            }
        }
        return null;
    }

    /**
     * A cell before an indented row or after a short one might be floor, wall or nothing. That makes no difference as
     * long as walls keep it apart from every object.
     */
    private @Nullable Finding missingCell() {
        Set<Cell> seen = new HashSet<>();
        for (int row = 0; row < rows.size(); row++) {
            String text = rows.get(row);
            for (int col : new int[] {text.startsWith(" ") ? 0 : width, text.length()}) {
                Cell gap = new Cell(row, col);
                Cell object = col < width ? objectReachedFrom(gap, seen) : null;
                if (object != null) {
                    return MISSING_CELL.finding(
                            PlainText.of("nothing is drawn at " + gap + ", and no wall parts that from the "
                                    + tiles.nameOf(at(object.row(), object.col())) + " at " + object
                                    + "; close the wall, or draw every cell, with " + tiles.drawing('-')
                                    + " for floor"),
                            List.of(gap, object));
                }
            }
        }
        return null;
    }

    private @Nullable Cell objectReachedFrom(Cell start, Set<Cell> seen) {
        Deque<Cell> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            Cell cell = open.remove();
            int row = cell.row();
            int col = cell.col();
            if (row < 0 || row >= rows.size() || col < 0 || col >= width || at(row, col) == '#' || !seen.add(cell)) {
                continue;
            }
            if (at(row, col) != '-') {
                return cell;
            }
            open.addAll(List.of(
                    new Cell(row - 1, col), new Cell(row + 1, col), new Cell(row, col - 1), new Cell(row, col + 1)));
        }
        return null;
    }
}
