package dev.levelproof.judge;

import dev.levelproof.level.Finding;
import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.SharedRules;
import dev.levelproof.level.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One figure of the note {@code Par: 31 moves, 9 pushes}, and the line of the file that holds it. */
public record Par(int length, Unit unit, int line) {
    public static final String KEY = "Par";

    private static final Pattern SEPARATOR = Pattern.compile("[,;/]|\\band\\b");
    private static final Pattern FIGURE = Pattern.compile("(\\d{1,9})\\s*(moves?|push(?:es)?|bombs?)?\\.?");

    /** In the note's order. Empty if there is no note, or it cannot be understood. */
    public static List<Par> of(Level level) {
        return level.note(KEY).map(note -> parse(note, unitsOf(level))).orElse(List.of());
    }

    /** Whether a shorter solution is known, or one so short is proved not to exist. */
    public boolean isRefutedBy(LengthBounds bounds) {
        return length < bounds.atLeast() || length > bounds.atMost();
    }

    static Optional<Finding> badNote(Level level) {
        return level.note(KEY)
                .filter(note -> of(level).isEmpty())
                .map(note -> SharedRules.BAD_NOTE.findingAtLine(
                        note.line(), "\"Par: " + note.value() + "\" cannot be understood; write " + examples(level)));
    }

    private static String examples(Level level) {
        return unitsOf(level).stream()
                .map(unit -> "\"Par: " + unit.count(12) + "\"")
                .collect(Collectors.joining(" or "));
    }

    private static List<Unit> unitsOf(Level level) {
        return Judge.engineOf(level.game()).units();
    }

    /** Bare figures follow the custom of {@code moves/pushes}. */
    private static List<Par> parse(Note note, List<Unit> units) {
        List<Par> pars = new ArrayList<>();
        for (String part : SEPARATOR.split(note.value().toLowerCase(Locale.ROOT), -1)) {
            Matcher figure = FIGURE.matcher(part.strip());
            if (!figure.matches() || pars.size() == units.size()) {
                return List.of();
            }
            String word = figure.group(2);
            Optional<Unit> unit = word == null
                    ? Optional.of(units.get(pars.size()))
                    : units.stream()
                            .filter(known -> known.id().startsWith(word))
                            .findFirst();
            if (unit.isEmpty()) {
                return List.of();
            }
            pars.add(new Par(Integer.parseInt(figure.group(1)), unit.get(), note.line()));
        }
        return pars;
    }
}
