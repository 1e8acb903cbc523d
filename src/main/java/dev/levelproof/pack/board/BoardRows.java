package dev.levelproof.pack.board;

import dev.levelproof.level.Source;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.Warnings;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A grid as the rows of a level.
 *
 * @param margin as in {@link Source#margin()}
 */
public record BoardRows(List<String> rows, int margin) {
    static final String TOO_LARGE =
            "the board has more than " + Limits.BOARD_SIDE + " rows or more than " + Limits.BOARD_SIDE + " columns";

    private static final int[] TAB_WIDTHS = {8, 4, 2};

    /** {@code edgeIsWall} says that floor at the edge of the grid is part of the board, and no padding. */
    public static BoardRows of(
            BoardGrid grid,
            Notation notation,
            @Nullable SizeLine size,
            boolean edgeIsWall,
            SymbolTable legend,
            Warnings warnings)
            throws LimitExceeded {
        List<String> rows = new ArrayList<>(grid.rows());
        int tabs = 0;
        if (holdAny(rows, "\t")) {
            tabs = cutCommonIndent(rows, " \t", Integer.MAX_VALUE);
            rows = withTabsExpanded(rows, grid.line(), legend.alphabet(), warnings);
        }
        int indent;
        if (edgeIsWall) {
            indent = fillRectangle(rows, grid.line(), legend.alphabet(), warnings);
            rows = notation.normalised(rows, false);
        } else {
            rows = new ArrayList<>(notation.normalised(rows, !legend.isEmpty()));
            for (int i = 0; i < rows.size(); i++) {
                rows.set(i, rows.get(i).stripTrailing());
            }
            int width = widthOf(rows);
            // A size line counts columns of floor at the left as part of the map.
            indent = cutCommonIndent(rows, " ", size == null ? width : Math.max(width - size.cols(), 0));
        }
        return withinLimits(grid, rows, tabs + indent);
    }

    /** The rows of a grid without the indent that they share, and otherwise as they are. */
    public static BoardRows unindented(BoardGrid grid) throws LimitExceeded {
        List<String> rows = new ArrayList<>(grid.rows());
        int indent = cutCommonIndent(rows, " \t", Integer.MAX_VALUE);
        return withinLimits(grid, rows, indent);
    }

    private static BoardRows withinLimits(BoardGrid grid, List<String> rows, int indent) throws LimitExceeded {
        boolean clipped = grid.tokenised() && widthOf(grid.rows()) >= GridBuilder.MOST_CELLS;
        if (rows.isEmpty() || rows.size() > Limits.BOARD_SIDE || widthOf(rows) > Limits.BOARD_SIDE || clipped) {
            throw new LimitExceeded(TOO_LARGE);
        }
        return new BoardRows(rows, grid.margin() == Source.ENCODED ? Source.ENCODED : grid.margin() + indent);
    }

    /**
     * Makes the rows as long as each other, and tells what indent was cut. Where floor is drawn, a blank outside the
     * rows is no cell. Where it is not, a short row has lost its trailing blanks.
     */
    private static int fillRectangle(List<String> rows, int line, Alphabet alphabet, Warnings warnings) {
        boolean floorIsDrawn = holdAny(rows, "-_")
                && rows.stream().noneMatch(row -> row.strip().contains(" "));
        int indent = floorIsDrawn ? cutCommonIndent(rows, " ", Integer.MAX_VALUE) : 0;
        if (!floorIsDrawn
                && holdAny(rows, " ")
                && !WallOutline.of(rows, alphabet).isClosed()
                && rows.stream().noneMatch(row -> row.endsWith("-"))) {
            warnings.warn(
                    line, "spaces at the end of a row, and rows of spaces, are not read; write floor at the edge as -");
        }
        int width = widthOf(rows);
        rows.replaceAll(row -> row + (floorIsDrawn ? "#" : " ").repeat(width - row.length()));
        return indent;
    }

    public static int widthOf(List<String> rows) {
        int width = 0;
        for (int i = 0; i < rows.size(); i++) {
            width = Math.max(width, rows.get(i).length());
        }
        return width;
    }

    public static boolean holdAny(List<String> rows, String symbols) {
        for (int row = 0; row < rows.size(); row++) {
            for (int i = 0; i < symbols.length(); i++) {
                if (rows.get(row).indexOf(symbols.charAt(i)) >= 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Removes what all rows that are not empty start with, and tells how much that was. */
    private static int cutCommonIndent(List<String> rows, String blanks, int atMost) {
        int indent = atMost;
        String first = null;
        for (int i = 0; i < rows.size() && indent > 0; i++) {
            String row = rows.get(i);
            if (!row.isEmpty()) {
                first = first == null ? row : first;
                int shared = 0;
                while (shared < Math.min(indent, row.length())
                        && blanks.indexOf(row.charAt(shared)) >= 0
                        && row.charAt(shared) == first.charAt(shared)) {
                    shared++;
                }
                indent = shared;
            }
        }
        if (first == null) {
            return 0;
        }
        for (int i = 0; i < rows.size() && indent > 0; i++) {
            rows.set(i, rows.get(i).isEmpty() ? "" : rows.get(i).substring(indent));
        }
        return indent;
    }

    /** A tab inside a board has no known width. It stays, as a stray, unless just one reading closes the walls. */
    private static List<String> withTabsExpanded(List<String> rows, int line, Alphabet alphabet, Warnings warnings) {
        if (rows.stream()
                .noneMatch(row -> row.contains("\t")
                        && !row.replace('-', ' ').replace('_', ' ').isBlank())) {
            return rows;
        }
        List<String> reading = null;
        int chosen = 0;
        for (int width : TAB_WIDTHS) {
            List<String> expanded = new ArrayList<>();
            for (String row : rows) {
                expanded.add(withTabsExpanded(row, width));
            }
            if (!expanded.equals(reading) && WallOutline.of(expanded, alphabet).enclosesAll(alphabet)) {
                if (reading != null) {
                    return rows;
                }
                reading = expanded;
                chosen = width;
            }
        }
        if (reading == null) {
            return rows;
        }
        warnings.warn(
                line, "tabs in this board are read as stops " + chosen + " columns apart, which closes its walls");
        return reading;
    }

    private static String withTabsExpanded(String row, int width) {
        StringBuilder expanded = new StringBuilder();
        for (int i = 0; i < row.length(); i++) {
            if (row.charAt(i) == '\t') {
                expanded.append(" ".repeat(width - expanded.length() % width));
            } else {
                expanded.append(row.charAt(i));
            }
        }
        return expanded.toString();
    }
}
