package dev.levelproof.edit;

import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Changes the figures in a user's words, such as {@code 31 moves, 9 pushes}, and keeps the rest as it was typed. */
final class Figures {
    /** The groups are the figure, the gap, the unit in the singular, and its plural ending. */
    private static final Pattern FIGURE = Pattern.compile("(?i)(\\d++)(?:(\\h*+)(move|push|bomb)(e?s)?\\b)?");

    private static final Pattern MOVES_AND_PUSHES =
            Pattern.compile("(?<![\\d/])(\\d{1,9})(\\h?/\\h?)(\\d{1,9})(?![\\d/])");

    private Figures() {}

    /** Sets figures by their place in the text, from 0. */
    static String set(String text, Map<Integer, Integer> figures) {
        AtomicInteger place = new AtomicInteger();
        return FIGURE.matcher(text).replaceAll(old -> {
            Integer figure = figures.get(place.getAndIncrement());
            return figure == null ? "$0" : reworded(old, figure);
        });
    }

    /** Makes a heading such as {@code Solution 31/9} or {@code Solution (31 moves)} true of other moves. */
    static String ofHeading(String heading, Solution solution) {
        int moves = solution.length(Unit.MOVES);
        int pushes = solution.length(Unit.PUSHES);
        // Every push is a move, which tells in which order a pair stands.
        String paired = MOVES_AND_PUSHES
                .matcher(heading)
                .replaceFirst(old -> Integer.parseInt(old.group(1)) < Integer.parseInt(old.group(3))
                        ? pushes + old.group(2) + moves
                        : moves + old.group(2) + pushes);
        if (MOVES_AND_PUSHES.matcher(heading).find()) {
            return paired;
        }
        return FIGURE.matcher(heading)
                .replaceAll(old -> old.group(3) == null
                        ? "$0"
                        : reworded(old, old.group(3).equalsIgnoreCase("push") ? pushes : moves));
    }

    private static String reworded(MatchResult old, int figure) {
        String unit = old.group(3);
        if (unit == null) {
            return Integer.toString(figure);
        }
        String plural = unit.equalsIgnoreCase("push") ? "es" : "s";
        boolean capitals = Character.isUpperCase(unit.charAt(1));
        return figure + old.group(2) + unit + (figure == 1 ? "" : capitals ? plural.toUpperCase(Locale.ROOT) : plural);
    }
}
