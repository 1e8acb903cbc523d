package dev.levelproof.judge.notes;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Unit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * One figure of the note {@code Limit: 12, 15, 20 moves}, which is a move limit or a set of star thresholds. Some
 * solution must stay within each. Unlike a {@link Par}, it may have any slack.
 */
public record Limit(int length, Unit unit, int line) {
    public static final String KEY = "Limit";

    private static final Pattern NO_LIMIT = Pattern.compile("\\s*(none|unlimited)\\s*", Pattern.CASE_INSENSITIVE);

    /** This may be two thresholds, or moves and pushes as in a par. */
    private static final Pattern AMBIGUOUS = Pattern.compile("\\s*\\d+\\s*/\\s*\\d+\\s*");

    /** The figures of all the level's limits, in order. */
    public static List<Limit> of(Level level) {
        return level.notes(KEY).stream()
                .flatMap(note -> in(note, level).stream())
                .toList();
    }

    public static List<Finding> badNotes(Level level) {
        return level.notes(KEY).stream()
                .filter(note -> in(note, level).isEmpty()
                        && !NO_LIMIT.matcher(note.value()).matches())
                .map(note -> StatedLength.notUnderstood(note, KEY, level))
                .toList();
    }

    /** A bare figure has the unit of the next one that names a unit, or else the game's first. */
    private static List<Limit> in(Note note, Level level) {
        if (AMBIGUOUS.matcher(note.value()).matches()) {
            return List.of();
        }
        List<StatedLength> figures = StatedLength.listIn(note, level);
        Deque<Limit> limits = new ArrayDeque<>();
        Unit unit = StatedLength.unitsOf(level).get(0);
        for (int i = figures.size() - 1; i >= 0; i--) {
            unit = Objects.requireNonNullElse(figures.get(i).unit(), unit);
            limits.addFirst(new Limit(figures.get(i).length(), unit, note.line()));
        }
        return List.copyOf(limits);
    }
}
