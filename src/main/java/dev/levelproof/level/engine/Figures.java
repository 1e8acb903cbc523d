package dev.levelproof.level.engine;

import dev.levelproof.level.Unit;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Changes the figures in a user's words, such as {@code 31 moves, 9 pushes}, and keeps the rest as it was typed. */
public final class Figures {
    /** The groups are the figure, the gap, the unit in the singular, and its plural ending. */
    public static final Pattern FIGURE =
            Pattern.compile("(?i)(\\d++)(?:(\\h*+)(" + Unit.anySingular() + ")(e?s)?\\b)?");

    private Figures() {}

    /** Sets figures by their place in the text, from 0. */
    public static String set(String text, Map<Integer, Integer> figures) {
        AtomicInteger place = new AtomicInteger();
        return FIGURE.matcher(text).replaceAll(old -> {
            Integer figure = figures.get(place.getAndIncrement());
            return figure == null ? "$0" : reworded(old, figure);
        });
    }

    /** A match of {@link #FIGURE} with another figure, and its unit in the number that this takes. */
    public static String reworded(MatchResult old, int figure) {
        String unit = old.group(3);
        if (unit == null) {
            return Integer.toString(figure);
        }
        String plural = Unit.named(unit).orElseThrow().id().substring(unit.length());
        boolean capitals = Character.isUpperCase(unit.charAt(1));
        return figure + old.group(2) + unit + (figure == 1 ? "" : capitals ? plural.toUpperCase(Locale.ROOT) : plural);
    }
}
