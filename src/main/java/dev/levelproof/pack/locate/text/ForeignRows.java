package dev.levelproof.pack.locate.text;

import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.GridBuilder;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.text.LineClassifier;
import dev.levelproof.pack.parse.text.LineWindow;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rows in symbols that nobody has explained. They become a level that says so, rather than being taken for prose. */
final class ForeignRows implements RowForm {
    private static final int NARROWEST_WALL = 3;
    private static final int MOST_SYMBOLS_ON_TOP = 4;

    private final SymbolTable legend;
    private int lastLineTried;

    ForeignRows(SymbolTable legend) {
        this.legend = legend;
    }

    @Override
    public @Nullable Match match(LineWindow window) {
        TextLine first = window.get(0);
        if (first.number() <= lastLineTried
                || (first.has(TextLine.WALL) ? !hasUnknownRowsBelow(window) : !mayBeTop(first.text()))) {
            return null;
        }
        Set<String> onTop = new HashSet<>(SymbolTable.cellsOf(first.text().strip()));
        onTop.addAll(SymbolTable.cellsOf(first.text().toLowerCase(Locale.ROOT)));
        onTop.remove(" ");
        GridBuilder builder = new GridBuilder(legend);
        int unknown = 0;
        for (TextLine line = first;
                builder.height() <= Limits.BOARD_SIDE && continues(line, first, onTop);
                line = window.get(builder.height())) {
            builder.addBare(line.text());
            unknown += line.kind() == TextLine.Kind.TEXT ? 1 : 0;
        }
        BoardGrid grid = builder.build(first.number(), 0);
        // Words and formulas line up too, so rows with many spaces count only between walls.
        boolean needsWalls = first.has(TextLine.WALL)
                || first.text().replace(" ", "").length() * 5 < first.text().length() * 4;
        if (unknown > 1
                && (needsWalls ? BoardEvidence.isWalledRoom(grid, 2, legend) : BoardEvidence.isBoard(grid, legend))) {
            return new Match(grid, builder.height());
        }
        lastLineTried =
                unknown > NARROWEST_WALL * NARROWEST_WALL ? first.number() + builder.height() - 1 : lastLineTried;
        return null;
    }

    /** Whether the usual wall stands above rows that are too full of other symbols to be taken for rows. */
    private static boolean hasUnknownRowsBelow(LineWindow window) {
        for (int at = 1; at <= Limits.BOARD_SIDE && window.get(at).cells().indexOf('#') >= 0; at++) {
            if (window.get(at).kind() == TextLine.Kind.TEXT) {
                return true;
            }
        }
        return false;
    }

    /** Whether a line has few symbols, and one of them often. */
    private boolean mayBeTop(String text) {
        if (text.length() < NARROWEST_WALL
                || text.length() > 2 * GridBuilder.MOST_CELLS
                || text.startsWith(";")
                || legend.holdsWord(text)) {
            return false;
        }
        List<String> cells = SymbolTable.cellsOf(text.replace(" ", ""));
        int symbols = new HashSet<>(cells).size();
        return cells.size() >= NARROWEST_WALL
                && symbols <= MOST_SYMBOLS_ON_TOP + cells.size() / 8
                && symbols * 2 <= cells.size();
    }

    /** A row starts and ends as the top one may, or is as long. */
    private static boolean continues(TextLine line, TextLine first, Set<String> onTop) {
        String text = line.text();
        if (text.isEmpty()
                || text.length() > 2 * GridBuilder.MOST_CELLS
                || (text.contains("##")
                        && !onTop.contains("#")
                        && text.length() != first.text().length())) {
            return false;
        }
        List<String> cells = SymbolTable.cellsOf(text.strip());
        boolean walled =
                cells.size() > 1 && onTop.contains(cells.get(0)) && onTop.contains(cells.get(cells.size() - 1));
        return walled || (text.length() == first.text().length() && !LineClassifier.startsWithKey(text));
    }
}
