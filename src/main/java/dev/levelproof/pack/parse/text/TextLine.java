package dev.levelproof.pack.parse.text;

import dev.levelproof.pack.board.RunLength;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of a text pack, and what it could be when seen alone. Its neighbours decide what it is.
 *
 * @param text the line as it stands in the file
 * @param cells the line as a row: in the usual symbols, with blanks for e-mail quoting, and without a comment
 * @param marks what the row holds, as a set of the constants below
 * @param strays how many of its characters are no symbol of any game
 */
public record TextLine(int number, String text, String cells, Kind kind, int marks, int strays) {
    public static final int WALL = 1;
    public static final int PLAYER = 1 << 1;
    public static final int BOX = 1 << 2;
    public static final int GOAL = 1 << 3;
    /** A box on a goal, a brick, or the floor of a bomb map. */
    public static final int FILLER = 1 << 4;

    public static final int ENEMY = 1 << 5;
    static final int FLOOR = 1 << 6;

    /** A symbol in a form other than the usual one, such as {@code -} or {@code b}. */
    static final int ALIAS = 1 << 8;
    /** Well-formed run-length code. */
    public static final int ENCODED = 1 << 9;

    public static final int ROW_BREAK = 1 << 10;
    /** A number that stands alone, as in the heading {@code ## 12}. */
    public static final int NUMBER = 1 << 11;

    public static final int QUOTED = 1 << 12;

    public static final int PIECES = PLAYER | BOX | GOAL | ENEMY;
    public static final int SYMBOLS = WALL | PIECES | FILLER;

    public enum Kind {
        BLANK,
        /** Nothing but symbols, or their run-length code. */
        ROW,
        /** Mostly symbols. */
        SLIP,
        TEXT
    }

    public static int marksOf(List<TextLine> lines) {
        int marks = 0;
        for (int i = 0; i < lines.size(); i++) {
            marks |= lines.get(i).marks;
        }
        return marks;
    }

    public static List<String> cellsOf(List<TextLine> lines) {
        List<String> rows = new ArrayList<>(lines.size());
        for (TextLine line : lines) {
            rows.add(line.cells);
        }
        return rows;
    }

    public boolean has(int anyOfMarks) {
        return (marks & anyOfMarks) != 0;
    }

    public boolean looksLikeRow() {
        return kind == Kind.ROW || kind == Kind.SLIP;
    }

    /** Whether a comment ends the row. */
    public boolean hasRemark() {
        return text.indexOf(" ;", cells.length()) >= 0;
    }

    public int width() {
        return cells.length();
    }

    /** Whether this is one unbroken wall, as most boards have at the top and bottom. */
    public boolean isSolid() {
        int first = cells.indexOf('#');
        if (kind != Kind.ROW || first < 0 || has(PIECES | FILLER)) {
            return false;
        }
        for (int i = cells.lastIndexOf('#'); i > first; i--) {
            if (cells.charAt(i) != '#' && !RunLength.isDigit(cells.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public boolean hasWallAtBothEnds() {
        String row = cells.replace('-', ' ').strip();
        return row.length() > 1 && row.startsWith("#") && row.endsWith("#");
    }

    /** Stands for a line that is not worth its memory. */
    public TextLine asLongText() {
        return new TextLine(number, "…", "…", Kind.TEXT, 0, 1);
    }

    /** The line as prose, without its quoting. */
    public String prose() {
        return text.substring(has(QUOTED) ? LineClassifier.quoteLength(text) : 0)
                .strip();
    }
}
