package dev.levelproof.pack.locate.value;

import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells in which form a value would be a board, and whether it looks like one. */
public final class BoardSigns {
    private static final int FEWEST_CELLS = 9;

    /** A shorter list that folds into a room may as well be one row. */
    private static final int FEWEST_CELLS_FOLDED = 25;

    private static final Pattern WORD = Pattern.compile("[A-Za-z][a-z_]+\\d?");

    /** What a value looks like. */
    enum Look {
        OTHER,
        /** A grid that the legend hardly fits, such as a sprite. */
        PICTURE,
        BOARD
    }

    private final SymbolTable legend;
    private final Function<Value.Scalar, List<String>> rowsOfText;

    /** The characters of walls, floor and the common pieces, but for letters, which may as well be words. */
    private final String plainSymbols;

    /** {@code rowsOfText} gives the rows of the first level in a string of several lines, if it has one. */
    public BoardSigns(SymbolTable legend, Function<Value.Scalar, List<String>> rowsOfText) {
        this.legend = legend;
        this.rowsOfText = rowsOfText;
        this.plainSymbols = legend.alphabet().spellings(Tile.Role.FLOOR)
                + legend.alphabet()
                        .symbols(
                                Tile.Role.WALL, Tile.Role.PLAYER, Tile.Role.BOX, Tile.Role.GOAL, Tile.Role.FILLED_GOAL);
    }

    /** The value as a text with line breaks, if it has those, or is rows that one other character sets apart. */
    public Value.@Nullable Scalar textOf(Value value) {
        if (!(Rows.unwrapped(value) instanceof Value.Scalar string) || !string.isString()) {
            return null;
        }
        String text = string.text();
        if (text.contains("###")) {
            int[] others = text.chars().filter(c -> plainSymbols.indexOf(c) < 0).toArray();
            if (others.length > 1
                    && ",;/!".indexOf(others[0]) >= 0
                    && !legend.defines(Character.toString(others[0]))
                    && Arrays.stream(others).allMatch(c -> c == others[0])) {
                return new Value.Scalar(
                        text.replace((char) others[0], '\n'), true, string.line(), string.start(), string.end());
            }
        }
        return Rows.isText(string, legend) ? string : null;
    }

    /** Whether a value has all its cells in one list or string, rather than in rows. */
    public boolean isFlat(Value value) {
        Value cells = Rows.unwrapped(value);
        if (cells instanceof Value.Scalar) {
            return cells.isString() && textOf(cells) == null;
        }
        return Rows.isListOfCells(cells)
                && (cells.items().stream()
                                        .filter(item -> isOneCell(Rows.unwrapped(item)))
                                        .count()
                                * 2
                        > cells.items().size());
    }

    /** A word such as {@code crate} is one cell rather than a row, and so is a number of two digits. */
    private boolean isOneCell(Value item) {
        String text = item.text();
        return item.isString()
                ? SymbolTable.cellsOf(text.substring(0, Math.min(text.length(), 8)))
                                        .size()
                                < 2
                        || text.matches("-?\\d\\d?")
                        || legend.meaningOf(text) != null
                        || (WORD.matcher(text).matches() && legend.holdsWord(text))
                : item instanceof Value.Scalar || item.has("type");
    }

    /** The grid of a list of rows, without a caption or terminator at its ends; {@code null} if it is no such list. */
    public @Nullable BoardGrid gridOf(Value value) {
        Value list = Rows.unwrapped(value);
        if (!list.isList()) {
            return Rows.gridOf(List.of(list), legend);
        }
        List<Value> rows = list.items();
        while (!rows.isEmpty() && isPadding(rows.get(rows.size() - 1))) {
            rows = rows.subList(0, rows.size() - 1);
        }
        while (!rows.isEmpty() && rows.get(0).isString() && rows.get(0).text().isEmpty()) {
            rows = new ArrayList<>(rows.subList(1, Math.min(rows.size(), Limits.BOARD_SIDE * 2)));
        }
        for (int dropped = 0;
                dropped < FEWEST_CELLS && rows.size() > 2 && rows.size() <= Limits.BOARD_SIDE;
                dropped++) {
            if (isCaption(rows.get(0), rows.subList(1, rows.size()))) {
                rows = rows.subList(1, rows.size());
            } else if (isCaption(rows.get(rows.size() - 1), rows.subList(0, rows.size() - 1))) {
                rows = rows.subList(0, rows.size() - 1);
            } else {
                break;
            }
        }
        return Rows.gridOf(rows, legend);
    }

    private static boolean isPadding(Value last) {
        return isTerminator(last) || (last.isString() && last.text().isEmpty());
    }

    /** What C ends its lists with. */
    static boolean isTerminator(Value last) {
        Value word = Rows.unwrapped(last);
        return word instanceof Value.Scalar
                && !word.isString()
                && Set.of("NULL", "nullptr", "0").contains(word.text());
    }

    /** Whether the first or last item is a title, or a size, beside rows that it is unlike. */
    private boolean isCaption(Value edge, List<Value> rest) {
        if (edge.isList() && edge.items().size() > 1) {
            return edge.items().size() == 2
                    && rest.stream().allMatch(row -> row.items().size() > 2);
        }
        String text = Rows.unwrapped(edge).text();
        if (text.isEmpty()
                || text.chars().allMatch(c -> plainSymbols.indexOf(c) >= 0)
                || !rest.stream().allMatch(row -> Rows.unwrapped(row).isString())) {
            return false;
        }
        if (rest.stream().anyMatch(row -> Rows.unwrapped(row).text().length() == text.length())
                && !legend.holdsWord(text)) {
            return false;
        }
        // A wall is on every row, so a row has something in common with most others.
        Set<String> symbols = symbolsOf(edge);
        long alike = rest.stream()
                .filter(row -> !Collections.disjoint(symbolsOf(row), symbols))
                .count();
        String plain =
                plainSymbols + legend.alphabet().symbols(Tile.Role.FEATURE).replaceAll("\\p{L}", "");
        boolean known = symbols.stream().allMatch(symbol -> legend.defines(symbol) || plain.contains(symbol));
        return !known
                && (alike * 2 < rest.size()
                        || (legend.holdsWord(text) && text.strip().contains(" ") && !symbols.contains("#")));
    }

    static Set<String> symbolsOf(Value row) {
        return Rows.cellsOf(row).stream().filter(cell -> !cell.isBlank()).collect(Collectors.toSet());
    }

    /** The widths at which flat cells may be folded: the one stated, that of their lines, or those that close walls. */
    public List<Integer> widthsOf(Value flat, int stated) {
        int byLines = FlatBoard.widthByLines(Rows.unwrapped(flat).items());
        if (stated > 0 && (byLines == 0 || Rows.cellsOf(flat).size() % stated == 0)) {
            return List.of(stated);
        }
        return byLines > 0 ? List.of(byLines) : FlatBoard.closingWidths(Rows.cellsOf(flat), legend);
    }

    /** Whether flat cells are written with a row on each line. */
    public boolean isFoldedByLines(Value flat) {
        return FlatBoard.widthByLines(Rows.unwrapped(flat).items()) > 0;
    }

    /** Whether a value looks like a board. {@code width} is the one that is stated beside it, or 0. */
    public boolean isBoard(Value value, int width) {
        return lookOf(value, width, false) != Look.OTHER;
    }

    /** {@code maybeRow} says that the value stands in a list, and so needs more to pass for a whole board. */
    Look lookOf(Value value, int width, boolean maybeRow) {
        Value.Scalar text = textOf(value);
        if (text != null) {
            List<String> rows = rowsOfText.apply(text);
            return rows.isEmpty() ? Look.OTHER : fit(rows);
        }
        Value inner = Rows.unwrapped(value);
        if (isFlat(inner)) {
            return lookOfFlat(inner, width, maybeRow);
        }
        BoardGrid grid = inner.items().size() < 2 ? null : gridOf(inner);
        if (grid == null || grid.rows().size() < 2) {
            return Look.OTHER;
        }
        boolean calls = inner.items().stream()
                .anyMatch(row -> row instanceof Value.Group call
                        && call.shape() == Value.Shape.CALL
                        && call.items().size() > 1);
        boolean board = calls ? BoardEvidence.isPlainlyBoard(grid, legend) : BoardEvidence.isBoard(grid, legend);
        return board ? fit(grid.rows()) : Look.OTHER;
    }

    private Look lookOfFlat(Value flat, int width, boolean maybeRow) {
        int size = Math.max(flat.text().length(), flat.items().size());
        boolean folded = (width > 0 && size > 2 * width) || FlatBoard.widthByLines(flat.items()) > 0;
        if (size < (maybeRow && !folded ? FEWEST_CELLS_FOLDED : FEWEST_CELLS) || size > FlatBoard.MOST_CELLS) {
            return Look.OTHER;
        }
        for (int each : widthsOf(flat, width)) {
            BoardGrid grid = FlatBoard.fold(Rows.cellsOf(flat), each, flat.line(), legend);
            if (!folded ? width == 0 : BoardEvidence.isBoard(grid, legend)) {
                return fit(grid.rows());
            }
        }
        return Look.OTHER;
    }

    private Look fit(List<String> rows) {
        if (legend.isEmpty()) {
            return Look.BOARD;
        }
        Alphabet alphabet = legend.alphabet();
        long cells = rows.stream().mapToLong(String::length).sum();
        long unknown = rows.stream()
                .flatMapToInt(String::chars)
                .filter(c -> !alphabet.contains((char) c))
                .count();
        boolean bare = !BoardRows.holdAny(rows, alphabet.symbols(Tile.Role.WALL, Tile.Role.PLAYER, Tile.Role.BOX));
        return unknown * 4 > cells * 3 || (bare && unknown > 0) ? Look.PICTURE : Look.BOARD;
    }

    /** Whether a board shows a player, as a layer of one mostly does not. */
    boolean showsPlayer(Value board) {
        Value.Scalar text = textOf(board);
        BoardGrid grid = text != null
                ? null
                : isFlat(board) ? FlatBoard.fold(Rows.cellsOf(board), Limits.BOARD_SIDE, 1, legend) : gridOf(board);
        List<String> rows = text != null ? rowsOfText.apply(text) : grid == null ? List.of() : grid.rows();
        return BoardRows.holdAny(rows, legend.alphabet().spellings(Tile.Role.PLAYER));
    }
}
