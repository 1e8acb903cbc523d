package dev.levelproof.pack.locate.value;

import dev.levelproof.level.Source;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.board.GridBuilder;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes values as the rows and cells of a board, without asking whether they make one. */
public final class Rows {
    private static final int MOST_TILES_A_CELL = 3;
    private static final int LONGEST_TOKEN = 80;

    private Rows() {}

    /** The value inside brackets that add nothing, as those of {@code list("#@#")} do. */
    public static Value unwrapped(Value value) {
        Value inner = value;
        while (inner.isList() && inner.items().size() == 1) {
            inner = inner.get(0);
        }
        return inner;
    }

    /** Whether a value is a string of several lines, or of rows that one character sets apart. */
    public static boolean isText(Value value) {
        String text = value.text();
        return hasLines(text) || (text.indexOf('|') != text.lastIndexOf('|') && text.contains("#"));
    }

    /** As {@link #isText(Value)}, where a bar may be a cell. */
    static boolean isText(Value value, SymbolTable legend) {
        return legend.defines("|") ? hasLines(value.text()) : isText(value);
    }

    private static boolean hasLines(String text) {
        int lineBreak = text.indexOf('\n');
        return lineBreak >= 0 && lineBreak < text.length() - 1;
    }

    /** Whether a value is a string of one line, or a list of cells, and has two cells at least. */
    static boolean isRow(Value value) {
        Value row = unwrapped(value);
        return row.isString() ? row.text().length() > 1 && !hasLines(row.text()) : isListOfCells(row);
    }

    static boolean isListOfCells(Value row) {
        int stacks = 0;
        for (Value cell : row.items()) {
            if (tokenOf(cell) == null) {
                return false;
            }
            stacks += cell.isList() && cell.items().size() > 1 ? 1 : 0;
        }
        return row.isList() && row.items().size() > 2 * stacks;
    }

    /** The token of a cell: a scalar, a map with a {@code type}, or a few things on one cell. Else {@code null}. */
    static @Nullable String tokenOf(Value value) {
        Value cell = unwrapped(value.has("type") ? value.get("type") : value);
        if (cell instanceof Value.Scalar) {
            if (!cell.isString() && cell.text().contains("[")) {
                // An element of an array is computed.
                return null;
            }
            return cell.text().length() > LONGEST_TOKEN ? cell.text().substring(0, LONGEST_TOKEN) : cell.text();
        }
        boolean stack = cell.isList()
                && cell.items().size() <= MOST_TILES_A_CELL
                && cell.items().stream().allMatch(item -> item instanceof Value.Scalar && tokenOf(item) != null);
        return stack ? cell.items().stream().map(Rows::tokenOf).collect(Collectors.joining("+")) : null;
    }

    /** The cells of a row, or of a board that is written in one list or string. */
    public static List<String> cellsOf(Value value) {
        Value row = unwrapped(value);
        if (row instanceof Value.Scalar) {
            return SymbolTable.cellsOf(lineOf(row, 2 * FlatBoard.MOST_CELLS));
        }
        return row.items().stream()
                .map(cell -> Objects.requireNonNullElse(tokenOf(cell), "?"))
                .toList();
    }

    private static String lineOf(Value string, int most) {
        String text = string.text();
        return text.substring(0, Math.min(text.length(), most))
                .replace("\r", "")
                .replace("\n", "");
    }

    /** The grid of some rows, or {@code null} unless all are strings or all are lists of cells. */
    static @Nullable BoardGrid gridOf(List<Value> all, SymbolTable legend) {
        List<Value> rows =
                all.stream().limit(Limits.BOARD_SIDE + 2).map(Rows::unwrapped).collect(Collectors.toList());
        if (rows.isEmpty()) {
            return null;
        }
        // The last row stays, so that the bottom wall of a board that is too high is seen.
        rows.set(rows.size() - 1, unwrapped(all.get(all.size() - 1)));
        if (rows.stream().allMatch(row -> row instanceof Value.Scalar && row.isString() && !isText(row, legend))) {
            return ofStrings(rows, legend);
        }
        GridBuilder grid = new GridBuilder(legend);
        for (int i = 0; i < rows.size(); i++) {
            Value row = rows.get(i);
            if (!isListOfCells(row) && !(i > 0 && i < rows.size() - 1 && isCrowdedRow(row))) {
                return null;
            }
            grid.addCells(cellsOf(row));
        }
        return grid.build(rows.get(0).get(0).line(), Source.ENCODED);
    }

    /** A row inside a board may have several things on most cells. Its plain ends tell it from a list of places. */
    private static boolean isCrowdedRow(Value row) {
        List<Value> cells = row.items();
        return row.isList()
                && cells.size() > 2
                && cells.stream().allMatch(cell -> tokenOf(cell) != null)
                && !unwrapped(cells.get(0)).isList()
                && !unwrapped(cells.get(cells.size() - 1)).isList();
    }

    private static BoardGrid ofStrings(List<Value> rows, SymbolTable legend) {
        Value.Scalar first = (Value.Scalar) rows.get(0);
        int margin = first.margin();
        for (int i = 0; i < rows.size(); i++) {
            Value.Scalar row = (Value.Scalar) rows.get(i);
            margin = row.line() == first.line() + i && row.margin() == margin ? margin : Source.ENCODED;
        }
        List<String> lines = rows.stream()
                .map(row -> lineOf(row, 8 * GridBuilder.MOST_CELLS))
                .toList();
        return CellRows.ofQuoted(lines, first.line(), margin, legend);
    }
}
