package dev.levelproof.pack.board;

import dev.levelproof.level.Source;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.List;

/** Makes a grid of rows that have been split into cells. */
public final class CellRows {
    private CellRows() {}

    /** Empty cells at the edge are a spreadsheet's padding or a closing comma, unless floor is empty elsewhere too. */
    public static BoardGrid gridOf(List<List<String>> rows, int line, SymbolTable legend) {
        boolean emptyIsFloor = false;
        int indent = Integer.MAX_VALUE;
        for (List<String> row : rows) {
            int start = startOf(row);
            emptyIsFloor |= row.subList(start, Math.max(start, endOf(row))).contains("");
            indent = Math.min(indent, start);
        }
        GridBuilder grid = new GridBuilder(legend);
        for (List<String> row : rows) {
            grid.addCells(emptyIsFloor ? row : row.subList(indent, Math.max(indent, endOf(row))));
        }
        return grid.build(line, Source.ENCODED);
    }

    /** Makes a grid of strings whose ends are marked. They are split if all have one separator. */
    public static BoardGrid ofQuoted(List<String> rows, int line, int margin, SymbolTable legend) {
        for (CellSeparator separator : CellSeparator.values()) {
            if (CellSeparator.mayStartBoard(separator.split(rows.get(0)), legend)) {
                List<List<String>> cells = rows.stream().map(separator::split).toList();
                if (cells.stream().allMatch(row -> row.size() > 1) && !mayBePlain(cells, separator, legend)) {
                    return gridOf(cells, line, legend);
                }
            }
        }
        GridBuilder grid = new GridBuilder(legend);
        rows.forEach(grid::addQuoted);
        return grid.build(line, margin);
    }

    /** Whether the spaces between cells could as well be floor between the usual symbols. */
    public static boolean mayBePlain(List<List<String>> rows, CellSeparator separator, SymbolTable legend) {
        if (!separator.isBlank()) {
            return legend.defines(
                    separator == CellSeparator.COMMA ? "," : separator == CellSeparator.SEMICOLON ? ";" : "\t");
        }
        List<String> cells = rows.stream().flatMap(List::stream).toList();
        boolean even = rows.stream().allMatch(row -> row.size() == rows.get(0).size());
        if (separator == CellSeparator.SPACES
                && cells.stream().anyMatch(cell -> cell.length() > 1 && !legend.defines(cell) && cell.contains("#"))) {
            return true;
        }
        boolean ownTokens = cells.stream()
                                .filter(cell -> !cell.isEmpty()
                                        && (Character.isLetterOrDigit(cell.charAt(0)) || legend.defines(cell)))
                                .count()
                        * 2
                > cells.size();
        boolean drawnFloor = even && !cells.contains("") && rows.size() > 2;
        boolean walledTop = rows.size() > 2
                && rows.get(0).stream()
                                .filter(cell -> !cell.isEmpty())
                                .distinct()
                                .count()
                        == 1
                && (even || separator == CellSeparator.EVERY_SECOND_COLUMN);
        return !(ownTokens || drawnFloor || walledTop);
    }

    private static int startOf(List<String> row) {
        int start = 0;
        while (start < row.size() && row.get(start).isEmpty()) {
            start++;
        }
        return start;
    }

    private static int endOf(List<String> row) {
        int end = row.size();
        while (end > 0 && row.get(end - 1).isEmpty()) {
            end--;
        }
        return end;
    }
}
