package dev.levelproof.edit;

import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.read.text.MoveLists;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/**
 * Finds a line that was read as moves, but may be a title or a remark, such as {@code Luc} or {@code Dull}.
 * The reader can afford that guess, since a replay names it. Replacing the moves would delete the words.
 */
final class DoubtfulMoves {
    private static final Pattern NAMES_SOLUTION = Pattern.compile("(?iu)solu[tcz]i|l(?:ö|oe)sung|решение|答案|解[法答]");

    /** No word has a letter three times in a row, but a title such as {@code LLL} may. */
    private static final Pattern TRIPLE = Pattern.compile("(?i)([lurd])\\1\\1");

    /** A solution ends with a push, and no word has a capital at its end after a small letter. */
    private static final Pattern ENDS_AS_MOVES = Pattern.compile("(?=.*[lurd])[lurdLURD\\d()]*[LURD]\\)*+");

    private static final Pattern NO_MOVE = Pattern.compile("[^lurdLURD\\d()*\\s]");
    private static final Pattern VOWEL_OR_DIGIT = Pattern.compile("[uU\\d]");
    private static final Pattern NAME = Pattern.compile("\\p{Lu}\\p{Ll}++");

    /** A longer line is words only if it has blanks. */
    private static final int LONGEST_WORD = 20;

    /** Programs wrap moves at a round width of at least this. */
    private static final int LEAST_WRAP = 50;

    private DoubtfulMoves() {}

    /** The first such line of a solution. {@code startsBoard} tells the lines on which boards start. */
    static OptionalInt lineIn(StoredSolution stale, PackText text, IntPredicate startsBoard) {
        int below = stale.lastLine() + 1;
        while (below <= text.lines() && text.isBlank(below)) {
            below++;
        }
        for (int line = stale.line(); line <= stale.lastLine(); line++) {
            boolean aboveBoard = line == stale.lastLine() && startsBoard.test(below);
            boolean announced = line == stale.line() && isAnnounced(stale, text, aboveBoard);
            String whole = text.line(line).strip();
            String moves = MoveLists.withoutRemark(whole);
            // Only a comment that follows the last move outlives the moves.
            boolean remarked = whole.startsWith("::") || (line < stale.lastLine() && !moves.equals(whole));
            if (remarked || (!announced && mayBeWords(moves, isWrapped(stale, text, line), aboveBoard))) {
                return OptionalInt.of(line);
            }
        }
        return OptionalInt.empty();
    }

    /** Below a heading and a blank line, the line above a board may still be its title. */
    private static boolean isAnnounced(StoredSolution stale, PackText text, boolean aboveBoard) {
        int above = text.textAbove(stale.line());
        return LevelSplicer.isInline(text, stale)
                || (NAMES_SOLUTION.matcher(stale.title()).find()
                        && text.line(above).contains(stale.title())
                        && (above == stale.line() - 1 || !aboveBoard));
    }

    /** Whether the lines before this one are full, so that it is what was left over. */
    private static boolean isWrapped(StoredSolution stale, PackText text, int line) {
        int width = text.line(stale.line()).stripTrailing().length();
        int full = line - stale.line();
        return full > 0
                && text.line(line - 1).stripTrailing().length() == width
                && text.line(line).stripTrailing().length() <= width
                && (full > 1 || (width >= LEAST_WRAP && width % 10 == 0));
    }

    private static boolean mayBeWords(String line, boolean wrapped, boolean aboveBoard) {
        if (line.length() > LONGEST_WORD && !line.contains(" ")) {
            return false;
        }
        boolean onlyMoves = !NO_MOVE.matcher(line).find();
        if ((onlyMoves && TRIPLE.matcher(line).find())
                || ENDS_AS_MOVES.matcher(line).matches()) {
            return aboveBoard && !wrapped;
        }
        return aboveBoard
                || NAME.matcher(line).matches()
                || !onlyMoves
                || (line.length() > 2 && VOWEL_OR_DIGIT.matcher(line).find());
    }
}
