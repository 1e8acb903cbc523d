package dev.levelproof.pack.board;

import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Boards in run-length code, and how to tell them from boards with a stray digit. */
public final class RunLengthBoard {
    /** Leaves room for indents and for floor that pads the rows. */
    private static final int MOST_EXPANDED = 2 * Limits.BOARD_SIDE * Limits.BOARD_SIDE;

    private RunLengthBoard() {}

    /** Whether a line of run-length code is past a limit. */
    public static boolean overflows(String code) {
        try {
            RunLength.expand(code, MOST_EXPANDED, BoardRows.TOO_LARGE);
            return false;
        } catch (LimitExceeded e) {
            return true;
        }
    }

    /**
     * On most keyboards {@code @#$*} share their keys with digits, so one digit in a plain board is more often a slip
     * than a count. It is a count only if the row then fits its neighbours and did not before.
     */
    public static boolean isEncoded(List<String> rows, Alphabet alphabet) throws LimitExceeded {
        int only = -1;
        for (int i = 0; i < rows.size(); i++) {
            if (isCode(rows.get(i), alphabet)) {
                if (only >= 0 || rows.size() == 1) {
                    return !isPlainWithDigits(rows, alphabet);
                }
                only = i;
            }
        }
        if (only < 0) {
            return false;
        }
        String row = rows.get(only);
        long code =
                row.chars().filter(c -> c == '|' || RunLength.isDigit((char) c)).count();
        if (code > 1 || !BoardRows.holdAny(List.of(row), pieces(alphabet))) {
            return true;
        }
        return row.indexOf('|') < 0
                && fitsNeighbour(
                        rows, only, expand(List.of(row), alphabet).get(0).length())
                && !fitsNeighbour(rows, only, row.length());
    }

    /**
     * Whether several digits are better read as cells. An encoder would have shortened the top and bottom walls, and a
     * count shifts the rest of its row, so that walls which are closed as they stand were never counted.
     */
    private static boolean isPlainWithDigits(List<String> rows, Alphabet alphabet) {
        if (isCode(rows.get(0), alphabet)
                || isCode(rows.get(rows.size() - 1), alphabet)
                || BoardRows.holdAny(rows, "|(")) {
            return false;
        }
        int width = rows.get(0).length();
        return rows.stream().allMatch(row -> row.length() == width)
                || WallOutline.of(rows, alphabet).isClosed();
    }

    /** Whether a row is well-formed code, or a whole board on one line whose counts and bars are not what is wrong. */
    private static boolean isCode(String row, Alphabet alphabet) {
        int code = 0;
        for (int i = 0; i < row.length(); i++) {
            code += isCode(row.charAt(i)) ? 1 : 0;
        }
        if (code == 0) {
            return false;
        }
        boolean oneLine = row.indexOf('|') != row.lastIndexOf('|') && row.indexOf('#') >= 0;
        boolean clean = row.chars().allMatch(c -> isCode((char) c) || alphabet.contains((char) c) || c == '\t');
        return oneLine
                || (clean
                        && BoardRows.holdAny(List.of(row), pieces(alphabet) + alphabet.aliases())
                        && RunLength.isWellFormed(row));
    }

    private static String pieces(Alphabet alphabet) {
        return alphabet.spellings(
                Tile.Role.WALL,
                Tile.Role.PLAYER,
                Tile.Role.BOX,
                Tile.Role.GOAL,
                Tile.Role.FILLED_GOAL,
                Tile.Role.ENEMY,
                Tile.Role.OBSTACLE);
    }

    private static boolean isCode(char c) {
        return RunLength.isDigit(c) || c == '(' || c == ')' || c == '|';
    }

    private static boolean fitsNeighbour(List<String> rows, int at, int width) {
        return (at > 0 && rows.get(at - 1).length() == width)
                || (at + 1 < rows.size() && rows.get(at + 1).length() == width);
    }

    public static List<String> expand(List<String> lines, Alphabet alphabet) throws LimitExceeded {
        List<String> rows = new ArrayList<>();
        int room = MOST_EXPANDED;
        boolean floorIsVisible = lines.size() == 1 || BoardRows.holdAny(lines, alphabet.aliases());
        for (String line : lines) {
            // A line with a stray is still expanded, so that the stray is the one thing wrong with it.
            String plain = RunLength.isWellFormed(line) ? RunLength.expand(line, room, BoardRows.TOO_LARGE) : line;
            room -= plain.length();
            String ended = plain.endsWith("|") ? plain.substring(0, plain.length() - 1) : plain;
            // Where rows share a line, blanks before the first are the line's indent unless they are its floor too.
            boolean indented =
                    line.indexOf('|') >= 0 && floorIsVisible && !ended.strip().contains(" ");
            rows.addAll(Arrays.asList((indented ? ended.strip() : ended).split("\\|", -1)));
        }
        return rows;
    }
}
