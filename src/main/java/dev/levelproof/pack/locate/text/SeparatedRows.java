package dev.levelproof.pack.locate.text;

import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.board.CellSeparator;
import dev.levelproof.pack.board.GridBuilder;
import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.text.LineClassifier;
import dev.levelproof.pack.parse.text.LineWindow;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.settings.PackSettings;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Rows whose cells are set apart by commas, semicolons, tabs or spaces. */
final class SeparatedRows implements RowForm {
    /** A longer run that is no board is not tried again from each of its lines. */
    private static final int LONGEST_RETRIED = 4;

    /** A line such as {@code 12 9} or {@code 3 12 9} above a grid gives its size. */
    private static final int MOST_SIZES = 4;

    private static final int LONGEST_TILE_NUMBER = 4;

    private final SymbolTable legend;
    private final boolean edgeIsWall;
    private final boolean needsWalls;
    private final boolean live;
    private int lastLineTried;

    SeparatedRows(PackSettings settings) {
        this.legend = settings.legend();
        this.edgeIsWall = settings.isEdgeWall();
        this.live = settings.live();
        this.needsWalls =
                !edgeIsWall && settings.games().of(settings.gameOrDefault()).needsWalls();
    }

    @Override
    public @Nullable Match match(LineWindow window) {
        TextLine first = window.get(0);
        if (first.number() <= lastLineTried
                || first.text().contains("##")
                || first.text().startsWith("; ")
                || first.text().startsWith("::")
                || !hasSeparators(first.text(), edgeIsWall ? 1 : 2)
                || startsAsSentence(first.text())) {
            return null;
        }
        for (CellSeparator separator : CellSeparator.values()) {
            List<String> top = separator.split(first.text());
            List<List<String>> rows =
                    CellSeparator.mayStartBoard(top, legend) || isEmptyRow(top) || isOpenRow(top, separator)
                            ? rowsFrom(0, separator, window)
                            : List.of();
            // Two cells above rows of another width, or above none, may be a size or a title.
            if (top.size() == 2 && (rows.size() < 2 || rows.stream().anyMatch(row -> row.size() != 2))) {
                continue;
            }
            int lines = rows.isEmpty() ? 0 : bridge(rows, separator, window);
            if (rows.isEmpty()
                    || (separator.isBlank() && goesOn(window.get(lines), top.size()))
                    || CellRows.mayBePlain(rows, separator, legend)) {
                continue;
            }
            if (startsWithSizes(rows, separator)) {
                return null;
            }
            BoardGrid grid = CellRows.gridOf(rows, first.number(), legend);
            if (BoardEvidence.isBoard(grid, legend)
                    || (rows.stream().allMatch(row -> isOpenRow(row, separator))
                            && BoardEvidence.isUnwalledBoard(grid.rows(), legend.alphabet()))) {
                return new Match(grid, lines);
            }
            lastLineTried = rows.size() > LONGEST_RETRIED ? first.number() + rows.size() - 1 : lastLineTried;
        }
        return null;
    }

    /** A file of rules may allow several players, so nothing else would show two boards that were read as one. */
    BoardBlock.@Nullable Loss doubtAbout(Match match, List<TextLine> lines) {
        List<String> rows = match.grid().rows();
        String players = legend.alphabet().symbols(Tile.Role.PLAYER);
        for (int at = 1; legend.objects() != null && at < Math.min(lines.size(), rows.size()); at++) {
            if (lines.get(at).text().matches("[,;\\s\"]*+")
                    && BoardRows.holdAny(rows.subList(0, at), players)
                    && BoardRows.holdAny(rows.subList(at, rows.size()), players)) {
                return new BoardBlock.Loss(
                        lines.get(at).number(),
                        "this line of empty cells may part two boards, or be floor in one with two players; put a"
                                + " title such as 'Level 2' in its place, or write its floor as '-'");
            }
        }
        return null;
    }

    private static boolean hasSeparators(String text, int wanted) {
        int count = 0;
        for (int i = 0; i < text.length() && count < wanted; i++) {
            count += ",;\t ".indexOf(text.charAt(i)) >= 0 ? 1 : 0;
        }
        return count == wanted;
    }

    /** Whether the line's first two tokens differ, and one is a word without meaning. This spares prose the rest. */
    private boolean startsAsSentence(String text) {
        StringTokenizer tokens = new StringTokenizer(text, ",;\t \"[]{}()");
        String first = tokens.hasMoreTokens() ? tokens.nextToken() : "";
        String second = tokens.hasMoreTokens() ? tokens.nextToken() : "";
        return !first.equals(second)
                && (isUnknownWord(first) || isUnknownWord(second))
                && legend.holdsWord(text)
                && !legend.defines(first)
                && !legend.defines(second);
    }

    private boolean isUnknownWord(String token) {
        return token.length() > 1 && Character.isLetter(token.charAt(0)) && legend.meaningOf(token) == null;
    }

    /** Without an outer wall, a row of empty cells is floor. Elsewhere it parts two boards. */
    private boolean isEmptyRow(List<String> cells) {
        return edgeIsWall && cells.size() > 1 && cells.stream().allMatch(String::isEmpty);
    }

    /** Without an outer wall no row need look like another, so it is enough that all its cells have a meaning. */
    private boolean isOpenRow(List<String> cells, CellSeparator separator) {
        return edgeIsWall
                && !separator.isBlank()
                && cells.size() > 1
                && cells.stream().allMatch(cell -> cell.isEmpty() || legend.meaningOf(cell) != null);
    }

    /**
     * Takes in the rows below an empty or garbled line, where the parts can only be those of one board, and tells how
     * many lines the rows then take.
     */
    private int bridge(List<List<String>> rows, CellSeparator separator, LineWindow window) {
        int lines = rows.size();
        String playerSymbols = legend.alphabet().symbols(Tile.Role.PLAYER);
        while (!live
                && rows.size() <= Limits.BOARD_SIDE
                && mayLieWithin(window.get(lines), separator)
                && separator.split(window.get(lines + 1).text()).size()
                        == rows.get(0).size()) {
            List<List<String>> below = rowsFrom(lines + 1, separator, window);
            List<String> upper = CellRows.gridOf(rows, 1, legend).rows();
            List<String> lower = CellRows.gridOf(below, 1, legend).rows();
            long players = (String.join("", upper) + String.join("", lower))
                    .chars()
                    .filter(c -> playerSymbols.indexOf(c) >= 0)
                    .count();
            boolean garbled = !isEmpty(window.get(lines));
            if ((garbled && players == 0)
                    || (needsWalls && !upper.get(0).contains("#"))
                    || (!needsWalls && players == 0)
                    || WallOutline.of(upper, legend.alphabet()).isClosed()
                    || WallOutline.of(lower, legend.alphabet()).isClosed()
                    || players > 1
                    || (players == 0 && below.size() > 1)) {
                break;
            }
            if (garbled) {
                rows.add(List.of(window.get(lines).text().strip()));
            }
            rows.addAll(below);
            lines += 1 + below.size();
        }
        return lines;
    }

    private static boolean isEmpty(TextLine line) {
        return line.text().chars().allMatch(c -> c == ',' || c == ';');
    }

    private boolean mayLieWithin(TextLine line, CellSeparator separator) {
        if (isEmpty(line)) {
            return needsWalls && !separator.isBlank();
        }
        ProseLine prose = ProseLine.of(line.number(), line.prose());
        return line.text().length() <= Limits.TITLE_LENGTH && !prose.isLabel() && !prose.isNote(ProseLine.TITLE);
    }

    private List<List<String>> rowsFrom(int start, CellSeparator separator, LineWindow window) {
        List<String> top = separator.split(window.get(start).text());
        List<List<String>> rows = new ArrayList<>(List.of(top));
        Set<String> seen = new HashSet<>(top);
        while (rows.size() <= Limits.BOARD_SIDE
                && !LineClassifier.startsWithKey(window.get(start + rows.size()).text())) {
            List<String> cells = separator.split(window.get(start + rows.size()).text());
            List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
            long familiar = filled.stream()
                    .filter(cell -> seen.contains(cell)
                            || legend.defines(cell)
                            || (isShort(cell) && top.stream().anyMatch(SeparatedRows::isShort)))
                    .count();
            if (!isOpenRow(cells, separator)
                    && !isEmptyRow(cells)
                    && (cells.size() < 2
                            || familiar == 0
                            || (cells.size() != top.size() && familiar * 2 < filled.size()))) {
                break;
            }
            rows.add(cells.subList(0, Math.min(cells.size(), GridBuilder.MOST_CELLS)));
            seen.addAll(rows.get(rows.size() - 1));
        }
        return rows;
    }

    /** Whether a cell is one character or a small number, as any tile may be. */
    private static boolean isShort(String cell) {
        return cell.length() == 1
                || (cell.length() <= LONGEST_TILE_NUMBER
                        && !cell.isEmpty()
                        && cell.chars().allMatch(Character::isDigit));
    }

    /** Whether another row follows that this separator could not split, so that it was the wrong one. */
    private static boolean goesOn(TextLine next, int width) {
        List<String> cells = CellSeparator.SPACES.split(next.text());
        if (cells.size() == width
                && cells.stream().filter(SeparatedRows::isShort).count() * 2 > width) {
            return true;
        }
        return next.looksLikeRow() && next.has(TextLine.WALL) && !next.has(TextLine.NUMBER) && next.width() > 2;
    }

    /** Whether the first line is a few numbers or a row of column headings, above rows that are unlike it. */
    private boolean startsWithSizes(List<List<String>> rows, CellSeparator separator) {
        if (rows.size() <= MOST_SIZES - 1) {
            return false;
        }
        List<String> top = rows.get(0);
        List<List<String>> rest = rows.subList(1, rows.size());
        boolean even = rest.stream().allMatch(row -> row.size() == rest.get(0).size());
        boolean numbers = top.stream().allMatch(cell -> cell.chars().allMatch(Character::isDigit));
        long distinct = top.stream().distinct().count();
        boolean headings = distinct == top.size()
                && top.stream().anyMatch(cell -> rest.stream().noneMatch(row -> row.contains(cell)))
                && rest.get(0).stream().distinct().count() == 1
                && (!isOpenRow(top, separator)
                        || Objects.equals(legend.meaningOf(rest.get(0).get(0)), '#'));
        return headings
                || (even
                        && numbers
                        && top.size() <= MOST_SIZES
                        && top.size() < rest.get(0).size()
                        && distinct > 1);
    }
}
