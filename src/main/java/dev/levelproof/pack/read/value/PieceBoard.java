package dev.levelproof.pack.read.value;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.locate.value.ListedCell;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.settings.CellAxes;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts listed pieces on a grid or an empty board, under one way to count cells. */
final class PieceBoard {
    /** The pieces of which a cell holds one, so that a second would vanish. */
    private static final Set<Tile.Role> COUNTED = Set.of(Tile.Role.BOX, Tile.Role.PLAYER);

    /** {@code drawn} says that the cell comes from a grid, and so counts from the top left whatever the axes. */
    record Piece(String field, char symbol, ListedCell cell, boolean drawn) {}

    /** The board with the pieces on it, or the reason why there is none. */
    record Placement(List<String> rows, @Nullable Finding fault) {}

    private final PackSettings settings;
    private final List<Piece> pieces;

    /** {@code pieces} may still grow. */
    PieceBoard(PackSettings settings, List<Piece> pieces) {
        this.settings = settings;
        this.pieces = pieces;
    }

    Tile.Role roleOf(char symbol) {
        Alphabet alphabet = settings.legend().alphabet();
        return alphabet.contains(symbol) ? alphabet.tileOf(symbol).role() : Tile.Role.FEATURE;
    }

    Placement place(@Nullable BoardGrid grid, int height, int width, CellAxes axes) {
        Map<Cell, Character> symbols = new HashMap<>();
        for (int row = 0; grid != null && row < height; row++) {
            for (int col = 0; col < grid.rows().get(row).length(); col++) {
                symbols.put(new Cell(row, col), grid.rows().get(row).charAt(col));
            }
        }
        Set<List<Object>> listed = new HashSet<>();
        Map<Character, Set<Cell>> repeated = new HashMap<>();
        for (Piece piece : pieces) {
            Cell cell = cellOf(piece, piece.drawn() ? CellAxes.USUAL : axes, height, width);
            boolean sized = grid != null || (height > 0 && width > 0 && piece.symbol() != '#');
            if (cell == null) {
                return misplaced(piece, "does not fall on a whole cell");
            }
            if (grid != null
                    ? !symbols.containsKey(cell)
                    : sized && (cell.row() < 0 || cell.row() >= height || cell.col() < 0 || cell.col() >= width)) {
                return misplaced(piece, "lies outside the board");
            }
            if (!listed.add(List.of(cell, piece.symbol())) && COUNTED.contains(roleOf(piece.symbol()))) {
                return misplaced(piece, "is listed twice");
            }
            Character both = stacked(symbols.getOrDefault(cell, '-'), piece.symbol(), grid);
            if (both == null) {
                return misplaced(piece, "lies on " + settings.legend().nameOf(symbols.getOrDefault(cell, '-')));
            }
            symbols.put(cell, both);
            repeated.computeIfAbsent(piece.symbol(), symbol -> new HashSet<>()).add(cell);
        }
        return grid == null ? drawn(symbols, height, width, repeated.containsKey('-')) : over(grid, symbols, repeated);
    }

    /** A list must have all the boxes, goals or players that the grid shows, if it shows any. */
    private Placement over(BoardGrid grid, Map<Cell, Character> symbols, Map<Character, Set<Cell>> listed) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < grid.rows().size(); row++) {
            char[] cells = grid.rows().get(row).toCharArray();
            for (int col = 0; col < cells.length; col++) {
                Cell cell = new Cell(row, col);
                for (char shown : partsOf(cells[col]).toCharArray()) {
                    if ("#-".indexOf(shown) < 0
                            && (settings.legend().objects() != null || "$.@".indexOf(shown) >= 0)
                            && !listed.getOrDefault(shown, Set.of(cell)).contains(cell)) {
                        Piece piece = pieces.stream()
                                .filter(each -> each.symbol() == shown)
                                .findFirst()
                                .orElseThrow();
                        return misplaced(
                                piece,
                                "is in a list that lacks the "
                                        + settings.legend().nameOf(shown) + " that the grid shows at "
                                        + cell);
                    }
                }
                cells[col] = symbols.getOrDefault(cell, cells[col]);
            }
            rows.add(new String(cells));
        }
        return new Placement(rows, null);
    }

    /** The smallest rectangle that holds the stated size and all cells. Where floor is listed, all else is wall. */
    private static Placement drawn(Map<Cell, Character> symbols, int height, int width, boolean floorIsListed) {
        List<Cell> corners = new ArrayList<>(symbols.keySet());
        if (height > 0 && width > 0) {
            corners.addAll(List.of(new Cell(0, 0), new Cell(height - 1, width - 1)));
        }
        int rim = floorIsListed ? 1 : 0;
        int top = corners.stream().mapToInt(Cell::row).min().orElseThrow() - rim;
        int bottom = corners.stream().mapToInt(Cell::row).max().orElseThrow() + rim;
        int left = corners.stream().mapToInt(Cell::col).min().orElseThrow() - rim;
        int right = corners.stream().mapToInt(Cell::col).max().orElseThrow() + rim;
        if (Math.max((long) bottom - top, (long) right - left) >= Limits.BOARD_SIDE) {
            return new Placement(
                    List.of(),
                    LevelDraft.TOO_LARGE.finding("the listed cells span more than " + Limits.BOARD_SIDE
                            + " rows or columns; if they are pixels, give cells a size in [[packs]]"));
        }
        List<String> rows = new ArrayList<>();
        for (int row = top; row <= bottom; row++) {
            StringBuilder cells = new StringBuilder();
            for (int col = left; col <= right; col++) {
                cells.append(symbols.getOrDefault(new Cell(row, col), floorIsListed ? '#' : '-'));
            }
            rows.add(cells.toString());
        }
        return new Placement(rows, null);
    }

    private static Placement misplaced(Piece piece, String problem) {
        ListedCell cell = piece.cell();
        String numbers = (cell.form() == ListedCell.Form.INDEX
                        ? "" + cell.first()
                        : cell.first() + ", " + cell.second())
                .replaceAll("\\.0\\b", "");
        return new Placement(
                List.of(),
                FieldRules.UNREAD_FIELD.findingAtLine(
                        cell.line(),
                        "the cell (" + numbers + ") of '" + PlainText.title(piece.field()) + "' " + problem
                                + "; correct it, or say how the game counts with cells in [[packs]]"));
    }

    private static @Nullable Cell cellOf(Piece piece, CellAxes axes, int height, int width) {
        ListedCell cell = piece.cell();
        double first = (cell.first() - axes.first()) / axes.size();
        double second = cell.form() == ListedCell.Form.INDEX ? 0 : (cell.second() - axes.first()) / axes.size();
        if (!isWhole(first) || !isWhole(second)) {
            return null;
        }
        int one = (int) Math.round(first);
        int other = (int) Math.round(second);
        Cell counted = switch (cell.form()) {
            case X_AND_Y -> new Cell(other, one);
            case ROW_AND_COLUMN -> new Cell(one, other);
            case PAIR -> axes.order() == CellAxes.Order.ROW_COL ? new Cell(one, other) : new Cell(other, one);
            case INDEX -> new Cell(Math.floorDiv(one, width), Math.floorMod(one, width));
        };
        return axes.yUp() ? new Cell(height - 1 - counted.row(), counted.col()) : counted;
    }

    private static boolean isWhole(double number) {
        return Math.abs(number) < 1e9 && Math.abs(number - Math.rint(number)) < 1e-6;
    }

    /** The things that a symbol stands for: a box and a goal for a box on a goal. */
    private String partsOf(char symbol) {
        ObjectTiles objects = settings.legend().objects();
        if (objects != null) {
            return objects.partsOf(symbol);
        }
        Alphabet alphabet = settings.legend().alphabet();
        char usual = alphabet.contains(symbol) ? alphabet.tileOf(symbol).symbol() : symbol;
        return alphabet.stacks().entrySet().stream()
                .filter(stack -> stack.getValue() == usual)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(String.valueOf(usual));
    }

    /** What a cell shows once a piece is put on it; {@code null} if the two cannot share it. */
    private @Nullable Character stacked(char below, char piece, @Nullable BoardGrid grid) {
        Alphabet alphabet = settings.legend().alphabet();
        ObjectTiles objects = settings.legend().objects();
        // A token that means nothing stays, to be reported as that.
        if (objects != null) {
            Character both =
                    objects.objectsOf(below) == null ? Character.valueOf(below) : objects.stacked(below, piece);
            return both == null || objects.clashIn(both) != null ? null : both;
        }
        if (piece == '-'
                || (grid != null && !alphabet.contains(below))
                || partsOf(below).contains(partsOf(piece))) {
            return below;
        }
        if (alphabet.tileOf(below).role() == Tile.Role.FLOOR) {
            return piece;
        }
        char[] both = (partsOf(below) + partsOf(piece)).toCharArray();
        Arrays.sort(both);
        return alphabet.stacks().get(new String(both));
    }
}
