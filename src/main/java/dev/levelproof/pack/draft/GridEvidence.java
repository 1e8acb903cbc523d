package dev.levelproof.pack.draft;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Tells a board, in known symbols or not, from the other lists and tables that code and data hold. */
public final class GridEvidence {
    private static final String KNOWN = "#@+$*.pPbBG^EX-_ ";
    private static final int SMALLEST_ROOM = 3;
    private static final int MOST_SYMBOLS = 16;

    /** From this size on, a walled grid of two symbols is a map, and no letter of a font. */
    private static final int SMALLEST_BARE_MAP = 9;

    /** Tiles are whole numbers, and at most -1 is below zero. */
    private static final Pattern MEASURE = Pattern.compile("-?\\d*\\.\\d.*|-(?!1$)\\d+");

    private static final Pattern DATE_VERSION_OR_COLOUR =
            Pattern.compile("\\D?\\d{1,4}(?:[-.:/]\\d{1,4}){1,5}|(?:#|0x)\\p{XDigit}{3,8}");

    private final List<String> rows;
    private final Map<Character, Integer> counts;
    private final int width;
    private int cells;
    private int known;
    private int blank;

    private GridEvidence(List<String> rows) {
        this.rows = rows;
        this.width = BoardRows.widthOf(rows);
        this.counts = countsOf(rows);
        counts.forEach((symbol, count) -> {
            cells += count;
            known += KNOWN.indexOf(symbol) >= 0 ? count : 0;
            blank += symbol == ' ' || symbol == '-' ? count : 0;
        });
    }

    static Map<Character, Integer> countsOf(List<String> rows) {
        Map<Character, Integer> counts = new TreeMap<>();
        for (String row : rows) {
            for (int i = 0; i < row.length(); i++) {
                counts.merge(row.charAt(i), 1, Integer::sum);
            }
        }
        return counts;
    }

    public static boolean isBoard(BoardGrid grid) {
        return isBoard(grid, true);
    }

    /** As {@link #isBoard}, but unknown symbols count only if they make walls. */
    public static boolean isPlainlyBoard(BoardGrid grid) {
        return isBoard(grid, false);
    }

    private static boolean isBoard(BoardGrid grid, boolean evenUnwalled) {
        if (BoardRows.widthOf(grid.rows()) < SMALLEST_ROOM) {
            return false;
        }
        GridEvidence evidence = new GridEvidence(grid.rows());
        boolean figures = grid.longTokens().stream().anyMatch(MEASURE.asMatchPredicate())
                || grid.rows().stream().allMatch(DATE_VERSION_OR_COLOUR.asMatchPredicate());
        return evidence.isInKnownSymbols() || (!figures && evidence.isInOtherSymbols(evenUnwalled));
    }

    /** Whether walls of any one symbol close in a room that holds so many other symbols at least. */
    public static boolean isWalledRoom(BoardGrid grid, int symbols) {
        return new GridEvidence(grid.rows()).isWalledRoom(symbols);
    }

    private boolean isInKnownSymbols() {
        List<String> wordless = rows.stream().filter(row -> !holdsWord(row)).toList();
        boolean player = BoardRows.holdAny(wordless, "@+pP");
        boolean others = BoardRows.holdAny(wordless, "$bGB");
        long walled = rows.stream()
                .filter(row -> row.indexOf('#') != row.lastIndexOf('#'))
                .count();
        if (walled > 1 && walled * 2 > rows.size() && (known - blank) * 2 > cells - blank) {
            return player || others || (BoardRows.holdAny(wordless, ".*") && (isWalledRoom(2) || isBareMap()));
        }
        boolean even = rows.stream().allMatch(row -> row.length() == width);
        boolean roomy = blank + counts.getOrDefault('.', 0) + counts.getOrDefault('*', 0) > cells / 3;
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
                && !(isPunctuation(room.wall()) && rows.stream().anyMatch(GridEvidence::holdsWord));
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
                && (blank == 0 || rows.stream().noneMatch(GridEvidence::holdsWord));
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
                && (blank == 0 || rows.stream().noneMatch(GridEvidence::holdsWord));
    }

    private static boolean isSolid(String row) {
        return row.chars().distinct().count() == 1;
    }

    /** Whether some letters in a row hold three different ones, of which two are no symbols. */
    public static boolean holdsWord(String row) {
        Set<Character> letters = new HashSet<>();
        int unknown = 0;
        for (int i = 0; i < row.length(); i++) {
            char c = row.charAt(i);
            if (!Character.isLetter(c)) {
                letters.clear();
                unknown = 0;
            } else if (letters.add(c)) {
                unknown += KNOWN.indexOf(c) < 0 ? 1 : 0;
            }
            if (letters.size() > 2 && unknown > 1) {
                return true;
            }
        }
        return false;
    }
}
