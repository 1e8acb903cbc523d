package dev.levelproof.sokoban;

import static dev.levelproof.level.engine.Figures.FIGURE;
import static dev.levelproof.level.engine.Figures.reworded;

import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The counts of moves and pushes that a pack states beside a stored solution. */
final class StatedCounts {
    /** Two figures that are no part of a longer date or number. */
    private static final Pattern PAIR =
            Pattern.compile("(?<![\\d/.-])([1-9]\\d{0,8})(\\h?/\\h?)(0|[1-9]\\d{0,8})(?![\\d/]|[.-]\\d)");

    /** A heading's first word, after which only its counts can stand. */
    private static final Pattern FIRST_WORD = Pattern.compile("\\P{L}*+\\p{L}++[\\h(\\[:]*+");

    private StatedCounts() {}

    /**
     * Makes a heading such as {@code Solution 31/9} or {@code Solution (31 moves)} true of other moves. Only figures
     * that were true of the old moves change, since any other may be a date or somebody's record.
     */
    static String ofHeading(String heading, StoredSolution old, Solution solution) {
        int moves = solution.length(Unit.MOVES);
        int pushes = solution.length(Unit.PUSHES);
        for (Matcher pair = PAIR.matcher(heading); pair.find(); ) {
            int left = Integer.parseInt(pair.group(1));
            int right = Integer.parseInt(pair.group(3));
            String before = heading.substring(0, pair.start());
            // Every push is a move, which tells in which order a pair stands.
            boolean pushesAgree = marksPushes(old) && counts(Math.min(left, right), Unit.PUSHES, old);
            if (counts(Math.max(left, right), Unit.MOVES, old)
                    && (pushesAgree || FIRST_WORD.matcher(before).matches())) {
                return before
                        + (left < right ? pushes + pair.group(2) + moves : moves + pair.group(2) + pushes)
                        + heading.substring(pair.end());
            }
        }
        return FIGURE.matcher(heading).replaceAll(figure -> {
            String word = figure.group(3);
            Unit unit = "push".equalsIgnoreCase(word) ? Unit.PUSHES : Unit.MOVES;
            return word != null && counts(figure, unit, old) ? reworded(figure, solution.length(unit)) : "$0";
        });
    }

    /** Likewise for the value of a note such as {@code Moves: 31}. */
    static String ofCount(String value, Unit unit, StoredSolution old, Solution solution) {
        Matcher figure = FIGURE.matcher(value);
        return figure.matches() && counts(figure, unit, old) ? reworded(figure, solution.length(unit)) : value;
    }

    private static boolean counts(MatchResult figure, Unit unit, StoredSolution old) {
        return figure.group(1).length() < 10 && counts(Integer.parseInt(figure.group(1)), unit, old);
    }

    private static boolean counts(int figure, Unit unit, StoredSolution old) {
        if (unit == Unit.MOVES) {
            return figure == old.moves().length();
        }
        return marksPushes(old)
                ? figure == old.moves().chars().filter(Character::isUpperCase).count()
                : figure <= old.moves().length();
    }

    /** Moves that are all in one case do not show how many of them push. */
    private static boolean marksPushes(StoredSolution old) {
        return old.moves().chars().anyMatch(Character::isUpperCase)
                && old.moves().chars().anyMatch(Character::isLowerCase);
    }
}
