package dev.levelproof.pack.read.slc;

import dev.levelproof.level.Source;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.List;
import java.util.regex.Pattern;

/** The text of an element in which a board is written with a line for each row. It may come in pieces. */
final class TextRows {
    /** A row that starts with a wall, and the start of another. */
    static final String START =
            "[\\s_-]{0,280}+([^\\s<])[,; ]?\\1[,; ]?\\1[^<\\n|]{0,1000}+[\\n|]\\s{0,280}+[^\\s<\\]]";

    private static final Pattern BOARD = Pattern.compile(START);

    private final StringBuilder text = new StringBuilder();
    private boolean blank = true;
    private int line;

    static boolean startsBoard(String text) {
        return BOARD.matcher(text).lookingAt();
    }

    /** Takes a piece that starts on this line. */
    void add(String piece, int pieceLine) {
        if (text.isEmpty()) {
            line = pieceLine;
        }
        blank &= piece.isBlank();
        for (int i = 0; i < piece.length(); i++) {
            LineReader.appendVisible(text, piece.charAt(i));
        }
    }

    /** Drops the white space that only leads to an element. */
    void skipBlank() {
        if (blank) {
            text.setLength(0);
        }
    }

    boolean isBlank() {
        return blank;
    }

    BoardGrid grid(SymbolTable legend) {
        String all = text.toString().stripTrailing().stripIndent();
        int above = (int) all.lines().takeWhile(String::isBlank).count();
        List<String> rows =
                all.lines().skip(above).limit(2L * Limits.BOARD_SIDE).toList();
        return CellRows.ofQuoted(rows, line + above, Source.ENCODED, legend);
    }
}
