package dev.levelproof.pack.board;

import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.List;

/** Gathers rows of tokens into a {@link BoardGrid}. It keeps no more than it takes to see that a board is too large. */
public final class GridBuilder {
    /** Leaves room for an indent. */
    public static final int MOST_CELLS = 2 * Limits.BOARD_SIDE;

    /** Any more unknown tokens share the last placeholder. */
    private static final int MOST_LONG_TOKENS = 64;

    private final SymbolTable legend;
    private final List<String> rows = new ArrayList<>();
    private final List<String> longTokens = new ArrayList<>();
    private boolean tokenised;

    public GridBuilder(SymbolTable legend) {
        this.legend = legend;
    }

    /** Adds a row of tokens. An empty one is floor. */
    public void addCells(List<String> tokens) {
        tokenised = true;
        if (rows.size() > Limits.BOARD_SIDE) {
            return;
        }
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < Math.min(tokens.size(), MOST_CELLS); i++) {
            row.append(symbolOf(tokens.get(i)));
        }
        rows.add(row.toString());
    }

    /** Adds a row of one character a cell, whose ends are marked, so that blanks at them are floor. */
    public void addQuoted(String row) {
        boolean before = tokenised;
        addCells(SymbolTable.cellsOf(row.substring(0, Math.min(row.length(), 3 * MOST_CELLS))));
        tokenised = before;
    }

    /** Adds a row of one character a cell, in which blanks at the start may be an indent. */
    public void addBare(String row) {
        int indent = row.length() - row.stripLeading().length();
        int at = rows.size();
        addCells(SymbolTable.cellsOf(row.substring(indent, Math.min(row.length(), indent + 3 * MOST_CELLS))));
        if (at < rows.size()) {
            rows.set(at, row.substring(0, Math.min(indent, MOST_CELLS)) + rows.get(at));
        }
    }

    private char symbolOf(String token) {
        Character meaning = legend.meaningOf(token.isEmpty() ? " " : token);
        if (meaning != null) {
            return meaning;
        }
        String plain = SymbolTable.normal(token);
        if (plain.isBlank() || (plain.length() == 1 && Character.isSpaceChar(plain.charAt(0)))) {
            return token.equals("\t") ? '\t' : '-';
        }
        if (plain.length() == 1) {
            return plain.charAt(0);
        }
        String shown = PlainText.title(plain);
        if (!longTokens.contains(shown) && longTokens.size() < MOST_LONG_TOKENS) {
            longTokens.add(shown);
        }
        int index = longTokens.indexOf(shown);
        return BoardGrid.placeholder(index < 0 ? MOST_LONG_TOKENS - 1 : index);
    }

    public int height() {
        return rows.size();
    }

    public BoardGrid build(int line, int margin) {
        return new BoardGrid(
                List.copyOf(rows), line, margin, tokenised || !longTokens.isEmpty(), List.copyOf(longTokens));
    }
}
