package dev.levelproof.judge.notes;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Unit;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One figure of a {@link Par} or a {@link Limit} as it is written: {@code 31 moves}, or a bare {@code 31}. */
record StatedLength(int length, @Nullable Unit unit) {
    private static final Pattern SEPARATOR = Pattern.compile("[,;/]|\\band\\b");
    private static final Pattern FIGURE = Pattern.compile("(\\d{1,9})\\s*([a-z]+)?\\.?");

    /** {@code 1,200} may be one figure or two, and to guess could refute a sound par or let fix spoil it. */
    private static final Pattern MAY_BE_THOUSANDS = Pattern.compile("(?<!\\d)\\d{1,2},\\d{3}(?!\\d)");

    /** The figures of a note, in order. Empty unless each is understood, and has no unit but the level's own. */
    static List<StatedLength> listIn(Note note, Level level) {
        if (MAY_BE_THOUSANDS.matcher(note.value()).find()) {
            return List.of();
        }
        List<StatedLength> lengths = new ArrayList<>();
        for (String part : SEPARATOR.split(note.value().toLowerCase(Locale.ROOT), -1)) {
            Matcher figure = FIGURE.matcher(part.strip());
            if (!figure.matches()) {
                return List.of();
            }
            String word = figure.group(2);
            Optional<Unit> unit = Optional.ofNullable(word).flatMap(Unit::named).filter(unitsOf(level)::contains);
            if (word != null && unit.isEmpty()) {
                return List.of();
            }
            lengths.add(new StatedLength(Integer.parseInt(figure.group(1)), unit.orElse(null)));
        }
        return lengths;
    }

    static List<Unit> unitsOf(Level level) {
        return Engines.of(level.game()).units();
    }

    static Finding notUnderstood(Note note, String key, Level level) {
        String examples = unitsOf(level).stream()
                .map(unit -> "\"" + key + ": " + unit.count(12) + "\"")
                .collect(Collectors.joining(" or "));
        if (MAY_BE_THOUSANDS.matcher(note.value()).find()) {
            examples = "one figure without a comma, or a space after the comma between two";
        }
        return SharedRules.BAD_NOTE.findingAtLine(
                note.line(), "\"" + key + ": " + note.value() + "\" cannot be understood; write " + examples);
    }
}
