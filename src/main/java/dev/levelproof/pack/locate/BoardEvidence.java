package dev.levelproof.pack.locate;

import static dev.levelproof.pack.parse.text.TextLine.BOX;
import static dev.levelproof.pack.parse.text.TextLine.ENCODED;
import static dev.levelproof.pack.parse.text.TextLine.ENEMY;
import static dev.levelproof.pack.parse.text.TextLine.FILLER;
import static dev.levelproof.pack.parse.text.TextLine.GOAL;
import static dev.levelproof.pack.parse.text.TextLine.PIECES;
import static dev.levelproof.pack.parse.text.TextLine.PLAYER;
import static dev.levelproof.pack.parse.text.TextLine.ROW_BREAK;
import static dev.levelproof.pack.parse.text.TextLine.WALL;

import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Tile.Role;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.board.RunLengthBoard;
import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Answers whether something is a board, however broken: lines of a text, a grid of cells, or the start of a file. The
 * rest of this step only cuts out what might be one.
 */
public final class BoardEvidence {
    private static final int SMALLEST_ROOM = 3;

    private BoardEvidence() {}

    /**
     * Tells a board from the banners, rules and lettering that people draw with the same characters.
     *
     * @param wallsOptional whether a board is expected that needs no wall, and may be a single row
     */
    public static boolean isBoard(List<TextLine> lines, boolean wallsOptional, Alphabet alphabet) {
        int marks = 0;
        int cleanMarks = 0;
        int cleanRows = 0;
        for (int i = 0; i < lines.size(); i++) {
            TextLine line = lines.get(i);
            // The stop in a heading such as "## No. 1 ##" is no goal.
            marks |= line.has(TextLine.NUMBER) ? line.marks() & ~GOAL : line.marks();
            cleanMarks |= line.kind() == TextLine.Kind.ROW ? line.marks() : 0;
            cleanRows += line.kind() == TextLine.Kind.ROW ? 1 : 0;
        }
        if (lines.size() == 1) {
            return isBoardAlone(lines.get(0), wallsOptional, alphabet);
        }
        if (!has(marks, WALL)) {
            boolean fencedByBoxes = has(cleanMarks, PLAYER) && has(cleanMarks, FILLER) && cleanRows >= SMALLEST_ROOM;
            return fencedByBoxes
                    || (cleanRows > 0
                            && has(marks, wallsOptional ? PIECES | FILLER : BOX | ENEMY)
                            && !isLettersOnly(lines, alphabet));
        }
        if (!has(cleanMarks, WALL)) {
            return has(marks, PLAYER | ENEMY) && has(marks, BOX | FILLER | GOAL);
        }
        boolean filled = has(cleanMarks, FILLER) && (wallsOptional || lines.size() >= SMALLEST_ROOM);
        return has(marks, PIECES) || filled || isEmptyRoom(lines);
    }

    /** Whether lines that are no board are close enough to one that the user should hear of them. */
    public static boolean isDrawing(List<TextLine> lines) {
        int walled = 0;
        for (TextLine line : lines) {
            if (line.kind() == TextLine.Kind.TEXT) {
                return false;
            }
            walled += line.has(WALL) && line.width() > 1 ? 1 : 0;
        }
        return walled > 1;
    }

    private static boolean isBoardAlone(TextLine line, boolean wallsOptional, Alphabet alphabet) {
        boolean playable =
                line.has(PLAYER) && line.has(BOX | ENEMY | FILLER) && !isLettersOnly(List.of(line), alphabet);
        if (line.kind() != TextLine.Kind.ROW) {
            return playable && line.has(WALL);
        }
        if (line.has(ENCODED) && line.has(WALL)) {
            return playable || line.has(ROW_BREAK) || RunLengthBoard.overflows(line.cells());
        }
        if (wallsOptional && line.has(ENEMY | BOX | PLAYER) && !isLettersOnly(List.of(line), alphabet)) {
            return true;
        }
        return playable || (line.hasWallAtBothEnds() && line.has(PLAYER | BOX | ENEMY));
    }

    /** Whether the only pieces are letters and stops, as in the initials {@code B. P.}. */
    private static boolean isLettersOnly(List<TextLine> lines, Alphabet alphabet) {
        String pieces = alphabet.symbols(Role.BOX, Role.FILLED_GOAL) + "@";
        for (TextLine line : lines) {
            String cells = line.cells();
            boolean enemyOnFloor =
                    line.has(ENEMY) && (cells.contains("..") || cells.contains(".G") || lines.size() > 1);
            if (line.has(WALL) || enemyOnFloor || BoardRows.holdAny(List.of(cells), pieces)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isEmptyRoom(List<TextLine> lines) {
        int widest = 0;
        for (TextLine line : lines) {
            if (line.kind() == TextLine.Kind.TEXT || (line.has(TextLine.NUMBER) && !line.has(ROW_BREAK))) {
                return false;
            }
            widest = Math.max(widest, line.width());
        }
        boolean large = lines.size() >= SMALLEST_ROOM && widest >= SMALLEST_ROOM;
        return has(TextLine.marksOf(lines), ENCODED) || (large && WallOutline.isOnePiece(TextLine.cellsOf(lines)));
    }

    private static boolean has(int marks, int anyOf) {
        return (marks & anyOf) != 0;
    }

    /** Whether rows are a board under a note that makes the edge a wall. They then need pieces, but no walls. */
    public static boolean isUnwalledBoard(List<String> rows, Alphabet alphabet) {
        String pieces =
                rows.size() > 1 ? alphabet.spellings(Role.PLAYER, Role.BOX) : alphabet.symbols(Role.PLAYER, Role.BOX);
        // Closed walls need no edge, and what touches them is a rule or a title as usual.
        boolean closed = rows.get(0).indexOf('#') < 0
                && rows.stream().anyMatch(row -> row.length() != rows.get(0).length())
                && WallOutline.of(rows, alphabet).isClosed();
        return BoardRows.holdAny(rows, pieces) && !closed;
    }

    /** Tells a board, in known symbols or not, from the other lists and tables that code and data hold. */
    public static boolean isBoard(BoardGrid grid, SymbolTable legend) {
        return new Census(grid, legend).isBoard(/* evenUnwalled= */ true);
    }

    /** As for any grid, but unknown symbols count only if they make walls. */
    public static boolean isPlainlyBoard(BoardGrid grid, SymbolTable legend) {
        return new Census(grid, legend).isBoard(/* evenUnwalled= */ false);
    }

    /** Whether walls of any one symbol close in a room that holds so many other symbols at least. */
    public static boolean isWalledRoom(BoardGrid grid, int symbols, SymbolTable legend) {
        return new Census(grid, legend).isWalledRoom(symbols);
    }

    /** The last look at a file that gave no level. Fails with the cause, if its start plainly shows boards. */
    public static void refuseUnreadBoards(FileHead head) throws IOException {
        int line = lineOfBoard(head.text());
        if (line > 0) {
            throw new IOException("line " + line + " starts a board in a form that is not known;"
                    + " write its rows as plain lines, or as quoted strings in a list");
        }
        if (Traces.BOXES_BY_PLACE.matcher(head.text()).find()) {
            throw new IOException(
                    "it gives boxes as lists of coordinates, in a layout that is not known; declare it with the"
                            + " keys levels and fields of [[packs]]");
        }
    }

    /** Whether a file that cannot be parsed may have held boards, so that the damage is worth an error. */
    public static boolean mayHoldBoards(FileHead head) {
        return !head.whole()
                || head.contains("###")
                || Traces.NUMBER_ROW.matcher(head.text()).find();
    }

    private static int lineOfBoard(String text) {
        int number = 0;
        int rows = 0;
        boolean player = false;
        for (String line : text.lines().toList()) {
            number++;
            if (Traces.ESCAPED_ROW.matcher(line).find()
                    && !Traces.COMMENT.matcher(line).lookingAt()) {
                return number;
            }
            Matcher row = Traces.WALLED_ROW.matcher(line);
            boolean found = row.find() && !Traces.COMMENT.matcher(line).lookingAt();
            rows = found ? rows + 1 : 0;
            player =
                    found && (player || row.group().contains("@") || row.group().contains("$"));
            if (player && rows >= SMALLEST_ROOM) {
                return number - rows + 1;
            }
        }
        return 0;
    }

    /** The symbols of one grid, counted. */
    private static final class Census {
        private static final int MOST_SYMBOLS = 16;

        /** From this size on, a walled grid of two symbols is a map, and no letter of a font. */
        private static final int SMALLEST_BARE_MAP = 9;

        /** Tiles are whole numbers, and at most -1 is below zero. */
        private static final Pattern MEASURE = Pattern.compile("-?\\d*\\.\\d.*|-(?!1$)\\d+");

        private static final Pattern DATE_VERSION_OR_COLOUR =
                Pattern.compile("\\D?\\d{1,4}(?:[-.:/]\\d{1,4}){1,5}|(?:#|0x)\\p{XDigit}{3,8}");

        private final BoardGrid grid;
        private final List<String> rows;
        private final SymbolTable legend;
        private final Alphabet alphabet;
        private final Map<Character, Integer> counts;
        private final int width;
        private int cells;
        private int known;
        private int blank;

        Census(BoardGrid grid, SymbolTable legend) {
            this.grid = grid;
            this.rows = grid.rows();
            this.legend = legend;
            this.alphabet = legend.alphabet();
            this.width = BoardRows.widthOf(rows);
            this.counts = grid.counts();
            counts.forEach((symbol, count) -> {
                cells += count;
                known += alphabet.contains(symbol) ? count : 0;
                blank += symbol == ' ' || symbol == '-' ? count : 0;
            });
        }

        boolean isBoard(boolean evenUnwalled) {
            if (width < SMALLEST_ROOM) {
                return false;
            }
            boolean figures = grid.longTokens().stream().anyMatch(MEASURE.asMatchPredicate())
                    || rows.stream().allMatch(DATE_VERSION_OR_COLOUR.asMatchPredicate());
            return isInKnownSymbols() || (!figures && isInOtherSymbols(evenUnwalled));
        }

        private boolean isInKnownSymbols() {
            List<String> wordless =
                    rows.stream().filter(row -> !legend.holdsWord(row)).toList();
            String goals = alphabet.symbols(Role.GOAL, Role.FILLED_GOAL);
            boolean player = BoardRows.holdAny(wordless, alphabet.spellings(Role.PLAYER));
            boolean others = BoardRows.holdAny(wordless, alphabet.spellings(Role.BOX, Role.ENEMY, Role.OBSTACLE));
            long walled = rows.stream()
                    .filter(row -> row.indexOf('#') != row.lastIndexOf('#'))
                    .count();
            if (walled > 1 && walled * 2 > rows.size() && (known - blank) * 2 > cells - blank) {
                return player || others || (BoardRows.holdAny(wordless, goals) && (isWalledRoom(2) || isBareMap()));
            }
            boolean even = rows.stream().allMatch(row -> row.length() == width);
            boolean roomy = blank
                            + goals.chars()
                                    .map(goal -> counts.getOrDefault((char) goal, 0))
                                    .sum()
                    > cells / 3;
            return even
                    && roomy
                    && known * 5 >= cells * 4
                    && counts.getOrDefault('@', 0) > 0
                    && (others || rows.size() >= SMALLEST_ROOM);
        }

        private boolean isInOtherSymbols(boolean evenUnwalled) {
            if (evenUnwalled && isLandscape()) {
                return true;
            }
            if (rows.size() < SMALLEST_ROOM || counts.size() > MOST_SYMBOLS) {
                return false;
            }
            return isWalledRoom(2) || isBareMap() || (evenUnwalled && isTileMap());
        }

        private boolean isWalledRoom(int symbols) {
            Enclosure room = counts.size() > MOST_SYMBOLS ? null : Enclosure.of(rows);
            // People frame their words with punctuation.
            return room != null
                    && room.inside().size() >= symbols
                    && !(isPunctuation(room.wall()) && rows.stream().anyMatch(legend::holdsWord));
        }

        private static boolean isPunctuation(char c) {
            return c <= '~' && !Character.isLetterOrDigit(c);
        }

        /** Walls alone, as in a game that places its pieces elsewhere. */
        private boolean isBareMap() {
            return Math.min(width, rows.size()) >= SMALLEST_BARE_MAP
                    && isSolid(rows.get(0))
                    && isSolid(rows.get(rows.size() - 1))
                    && rows.stream().allMatch(row -> row.startsWith(rows.get(0).substring(0, 1)))
                    && counts.size() > 1;
        }

        /** A rectangle of a few symbols, much of which is one of them. */
        private boolean isTileMap() {
            boolean varied = Math.min(width, rows.size()) > SMALLEST_ROOM + 1
                    ? counts.size() > 2
                    : counts.size() > SMALLEST_ROOM && counts.containsValue(1);
            return cells == width * rows.size()
                    && varied
                    && counts.size() * 2 <= cells
                    && Collections.max(counts.values()) * 5 >= cells * 2
                    && (blank == 0 || rows.stream().noneMatch(legend::holdsWord));
        }

        /** A large rectangle of however many tiles, which lie in stretches as the columns of a table do not. */
        private boolean isLandscape() {
            int repeats = 0;
            for (String row : rows) {
                for (int col = 1; col < row.length(); col++) {
                    repeats += row.charAt(col) == row.charAt(col - 1) ? 1 : 0;
                }
            }
            return Math.min(width, rows.size()) >= SMALLEST_BARE_MAP
                    && cells == width * rows.size()
                    && counts.size() > 2
                    && counts.size() * 10 <= cells
                    && repeats * 3 >= cells
                    && (blank == 0 || rows.stream().noneMatch(legend::holdsWord));
        }

        private static boolean isSolid(String row) {
            return row.chars().distinct().count() == 1;
        }
    }

    /** Stands apart so that a pack of levels does not wait for the patterns. */
    private static final class Traces {
        static final Pattern WALLED_ROW = Pattern.compile("#[#@+$*. _-]{1,253}#");
        static final Pattern ESCAPED_ROW = Pattern.compile("#\\\\n[#$*. _-]{1,253}@[#$*. _-]{1,253}\\\\n");
        static final Pattern COMMENT = Pattern.compile("\\s*(?://|\\* |-- |;|# [^#]*\\p{L})");
        static final Pattern BOXES_BY_PLACE = Pattern.compile("(?i)\\b(?:boxes|crates)[\"']?\\s{0,9}:\\s{0,99}\\["
                + "\\s{0,99}[\\[{(]\\s{0,99}(?:[\"']?\\w{1,9}[\"']?\\s?:\\s?)?\\d");
        static final Pattern NUMBER_ROW = Pattern.compile("(?:\\b\\d{1,3},\\s{0,20}){5}");
    }
}
