package dev.levelproof.pack;

import dev.levelproof.level.Game;
import dev.levelproof.level.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The lines of a board as the rows of a level.
 *
 * @param margin as in {@link Source#margin()}
 */
record BoardRows(List<String> rows, int margin) {
    static final String TOO_LARGE =
            "the board has more than " + Limits.BOARD_SIDE + " rows or more than " + Limits.BOARD_SIDE + " columns";
    /** Leaves room for indents and for floor that pads the rows. */
    private static final int MOST_EXPANDED = 2 * Limits.BOARD_SIDE * Limits.BOARD_SIDE;

    private static final int[] TAB_WIDTHS = {8, 4, 2};

    static BoardRows of(Block block, Game game, PackContext pack) throws LimitExceeded {
        List<Line> lines = block.lines();
        if (lines.isEmpty()) {
            throw new LimitExceeded(TOO_LARGE);
        }
        int marks = Line.marksOf(lines);
        boolean encoded = (marks & Line.ENCODED) != 0 && isEncoded(lines);
        List<String> rows = encoded ? expanded(lines) : plain(lines, marks);
        int tabs = 0;
        if ((marks & Line.TAB) != 0) {
            tabs = cutCommonIndent(rows, " \t", Integer.MAX_VALUE);
            rows = withTabsExpanded(rows, block.firstLine(), pack);
        }
        if ((marks & Line.ALIAS) != 0 || game == Game.BOMB) {
            replaceAliases(rows, game, marks, pack.legend() != null);
        }
        int width = 0;
        for (int i = 0; i < rows.size(); i++) {
            rows.set(i, rows.get(i).stripTrailing());
            width = Math.max(width, rows.get(i).length());
        }
        // A size line counts columns of floor at the left as part of the map.
        SizeLine size = block.size();
        int indent = cutCommonIndent(rows, " ", size == null ? width : Math.max(width - size.cols(), 0));
        if (rows.size() > Limits.BOARD_SIDE || width - indent > Limits.BOARD_SIDE) {
            throw new LimitExceeded(TOO_LARGE);
        }
        return new BoardRows(rows, encoded || (marks & Line.SQUEEZED) != 0 ? Source.ENCODED : tabs + indent);
    }

    /** Whether a line of run-length code is past a limit. */
    static boolean overflows(Line line) {
        try {
            RunLength.expand(line.cells(), MOST_EXPANDED, TOO_LARGE);
            return false;
        } catch (LimitExceeded e) {
            return true;
        }
    }

    private static List<String> plain(List<Line> lines, int marks) {
        boolean someUnquoted = false;
        for (int i = 0; (marks & Line.QUOTED) != 0 && i < lines.size(); i++) {
            someUnquoted |= !lines.get(i).has(Line.QUOTED) && lines.get(i).looksLikeRow();
        }
        List<String> rows = new ArrayList<>(lines.size());
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            // A board is quoted whole or not at all, so a lone > is a slip.
            rows.add(someUnquoted && line.has(Line.QUOTED) ? line.text() : line.cells());
        }
        return rows;
    }

    /**
     * On most keyboards {@code @#$*} share their keys with digits, so one digit in a plain board is more often a slip
     * than a count. It is a count only if the row then fits its neighbours and did not before.
     */
    private static boolean isEncoded(List<Line> lines) throws LimitExceeded {
        int only = -1;
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).has(Line.ENCODED) && (only >= 0 || lines.size() == 1)) {
                return true;
            }
            only = lines.get(i).has(Line.ENCODED) ? i : only;
        }
        Line line = lines.get(only);
        long code = line.cells()
                .chars()
                .filter(c -> c == '|' || RunLength.isDigit((char) c))
                .count();
        if (code > 1 || !line.has(Line.SYMBOLS)) {
            return true;
        }
        return !line.has(Line.ROW_BREAK)
                && fitsNeighbour(lines, only, expanded(List.of(line)).get(0).length())
                && !fitsNeighbour(lines, only, line.width());
    }

    private static boolean fitsNeighbour(List<Line> lines, int at, int width) {
        return (at > 0 && lines.get(at - 1).width() == width)
                || (at + 1 < lines.size() && lines.get(at + 1).width() == width);
    }

    private static List<String> expanded(List<Line> lines) throws LimitExceeded {
        List<String> rows = new ArrayList<>();
        int room = MOST_EXPANDED;
        boolean floorIsVisible = lines.size() == 1 || (Line.marksOf(lines) & Line.ALIAS) != 0;
        for (Line line : lines) {
            // A line with a stray is still expanded, so that the stray is the one thing wrong with it.
            String cells = line.cells();
            String plain = RunLength.isWellFormed(cells) ? RunLength.expand(cells, room, TOO_LARGE) : cells;
            room -= plain.length();
            String ended = plain.endsWith("|") ? plain.substring(0, plain.length() - 1) : plain;
            // Where rows share a line, blanks before the first are the line's indent unless they are its floor too.
            boolean indented =
                    line.has(Line.ROW_BREAK) && floorIsVisible && !ended.strip().contains(" ");
            rows.addAll(Arrays.asList((indented ? ended.strip() : ended).split("\\|", -1)));
        }
        return rows;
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
    private static List<String> withTabsExpanded(List<String> rows, int line, PackContext pack) {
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
            if (!expanded.equals(reading) && Outline.ofRows(expanded).enclosesAll()) {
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
        pack.remark(line, "tabs in this board are read as stops " + chosen + " columns apart, which closes its walls");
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

    private static void replaceAliases(List<String> rows, Game game, int marks, boolean ownLegend) {
        boolean book = (marks & Line.ENEMY) != 0;
        // Floor is visible in a bomb map, since blanks at its edge would be cut off.
        char floor = game == Game.SOKOBAN ? ' ' : book || (marks & Line.BOX) == 0 ? '.' : '*';
        for (int i = 0; i < rows.size(); i++) {
            String row = rows.get(i).replace('-', floor).replace('_', floor);
            if (game == Game.SOKOBAN) {
                row = row.replace('p', '@').replace('P', '+').replace('b', '$');
                // An unmarked bomb map keeps its bricks, so that it can be recognised as one.
                row = book ? row : row.replace('B', '*');
            } else if (ownLegend) {
                row = row.replace(' ', floor);
            }
            rows.set(i, row);
        }
    }
}
