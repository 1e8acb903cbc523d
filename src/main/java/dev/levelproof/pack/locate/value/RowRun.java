package dev.levelproof.pack.locate.value;

import dev.levelproof.level.Source;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.board.GridBuilder;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.value.Literal;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Strings, or lists of cells, that follow each other and so may be the rows of a board. */
final class RowRun {
    private static final int FEWEST_CELLS = 9;

    /** A shorter list that folds into a room may as well be one row. */
    private static final int FEWEST_CELLS_FOLDED = 25;

    /**
     * One row.
     *
     * @param string the string that it was written as, if it was no list
     */
    record Row(
            List<String> cells,
            int line,
            int lastLine,
            @Nullable Literal string) {
        static Row of(Literal string) {
            String text = string.text();
            return new Row(
                    SymbolTable.cellsOf(text.substring(0, Math.min(text.length(), 2 * FlatBoard.MOST_CELLS))),
                    string.line(),
                    string.line(),
                    string);
        }

        private Set<String> symbols() {
            return cells.stream().filter(cell -> !cell.isBlank()).collect(Collectors.toSet());
        }

        private String text() {
            return String.join("", cells);
        }
    }

    private final SymbolTable legend;
    private final String name;
    private final List<Row> rows = new ArrayList<>();
    private boolean fromCalls;

    /** {@code name} is the key that the rows stand behind, without its number. */
    RowRun(SymbolTable legend, String name) {
        this.legend = legend;
        this.name = name;
    }

    /** The characters of walls, floor and the common pieces, but for letters, which may as well be words. */
    static String plainSymbols(Alphabet alphabet) {
        return alphabet.spellings(Tile.Role.FLOOR)
                + alphabet.symbols(
                        Tile.Role.WALL, Tile.Role.PLAYER, Tile.Role.BOX, Tile.Role.GOAL, Tile.Role.FILLED_GOAL);
    }

    String name() {
        return name;
    }

    /** Whether a row goes on with this run. A blank line or comment between two whole walls parts two boards. */
    boolean takes(Row row, String rowName) {
        Row last = rows.get(rows.size() - 1);
        boolean parted = row.line() > last.lastLine() + 1
                && row.line() == row.lastLine()
                && rows.size() > 2
                && last.symbols().size() == 1
                && last.symbols().equals(row.symbols());
        boolean overlong = Math.max(last.cells().size(), row.cells().size()) > 2 * GridBuilder.MOST_CELLS
                && !(last.symbols().size() == 1 || rows.size() > 1);
        return name.equals(rowName) && (last.string() == null) == (row.string() == null) && !parted && !overlong;
    }

    /** {@code ofCall} says that the row is the arguments of a call, which are seldom a row. */
    void add(Row row, boolean ofCall) {
        fromCalls |= ofCall;
        int kept = rows.isEmpty() ? row.cells().size() : Math.min(row.cells().size(), 4 * GridBuilder.MOST_CELLS);
        Literal string = row.string() == null
                ? null
                : new Literal("", row.line(), row.string().margin(), false);
        Row clipped = new Row(List.copyOf(row.cells().subList(0, kept)), row.line(), row.lastLine(), string);
        // The last row stays, so that the bottom wall of a board that is too high is seen.
        if (rows.size() > Limits.BOARD_SIDE + 2) {
            rows.remove(rows.size() - 1);
        }
        rows.add(clipped);
    }

    /** What the run may be. {@code trusted} says that others in its place were boards. */
    List<Candidate> candidates(boolean trusted) {
        boolean flat = rows.size() == 1
                || rows.stream()
                        .allMatch(row -> row.cells().size() >= FEWEST_CELLS_FOLDED
                                && !FlatBoard.closingWidths(row.cells(), legend).isEmpty());
        if (flat) {
            return rows.stream()
                    .filter(row -> row.cells().size() >= FEWEST_CELLS)
                    .<Candidate>map(row -> new Candidate.Flat(row.cells(), row.line()))
                    .toList();
        }
        if (rows.stream().allMatch(this::isOneToken)) {
            return List.of();
        }
        int top = 0;
        int bottom = rows.size();
        while (bottom - top > 2 && isCaption(rows.get(top), rows.subList(top + 1, bottom))) {
            top++;
        }
        while (bottom - top > 2 && isCaption(rows.get(bottom - 1), rows.subList(top, bottom - 1))) {
            bottom--;
        }
        BoardGrid grid = gridOf(rows.subList(top, bottom));
        boolean board = (trusted && grid.rows().get(0).length() > 2)
                || (fromCalls ? BoardEvidence.isPlainlyBoard(grid, legend) : BoardEvidence.isBoard(grid, legend));
        return board ? List.of(new Candidate.Rows(grid)) : List.of();
    }

    /** Whether a string is a word such as {@code crate}, and so one cell rather than a row. */
    private boolean isOneToken(Row row) {
        String text = row.text();
        return row.string() != null
                && (legend.meaningOf(text) != null || (text.matches("[A-Za-z][a-z_]+\\d?") && legend.holdsWord(text)));
    }

    /** Whether the first or last item is a title, or a few numbers such as a size, beside rows that it is unlike. */
    private boolean isCaption(Row edge, List<Row> rest) {
        if (rest.stream().anyMatch(row -> row.cells().size() == edge.cells().size())
                && (edge.string() == null || !legend.holdsWord(edge.text()))) {
            return false;
        }
        if (edge.string() == null) {
            return edge.cells().size() <= 2
                    && rest.stream().allMatch(row -> row.cells().size() > 2);
        }
        // A wall is on every row, so a row has something in common with most others.
        Set<String> symbols = edge.symbols();
        long alike = rest.stream()
                .filter(row -> !Collections.disjoint(row.symbols(), symbols))
                .count();
        String plain = plainSymbols(legend.alphabet())
                + legend.alphabet().symbols(Tile.Role.FEATURE).replaceAll("\\p{L}", "");
        boolean known = symbols.stream().allMatch(symbol -> legend.defines(symbol) || plain.contains(symbol));
        return !known
                && (alike * 2 < rest.size()
                        || (legend.holdsWord(edge.text())
                                && edge.text().strip().contains(" ")
                                && !symbols.contains("#")));
    }

    private BoardGrid gridOf(List<Row> kept) {
        Row first = kept.get(0);
        if (first.string() == null) {
            GridBuilder grid = new GridBuilder(legend);
            kept.forEach(row -> grid.addCells(row.cells()));
            return grid.build(first.line(), Source.ENCODED);
        }
        int margin = first.string().margin();
        for (int i = 0; i < kept.size(); i++) {
            Literal string = kept.get(i).string();
            margin = string != null && string.line() == first.line() + i && string.margin() == margin
                    ? margin
                    : Source.ENCODED;
        }
        return CellRows.ofQuoted(kept.stream().map(Row::text).toList(), first.line(), margin, legend);
    }
}
