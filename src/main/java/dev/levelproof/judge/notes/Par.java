package dev.levelproof.judge.notes;

import dev.levelproof.level.Finding;
import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One figure of the note {@code Par: 31 moves, 9 pushes}, and the line of the file that holds it. */
public record Par(int length, Unit unit, int line) {
    public static final String KEY = "Par";

    /** The figures of all the level's pars, in order. */
    public static List<Par> of(Level level) {
        return level.notes(KEY).stream()
                .flatMap(note -> in(note, level).stream())
                .toList();
    }

    /** Empty if the note cannot be understood. Bare figures follow the custom of {@code moves/pushes}. */
    public static List<Par> in(Note note, Level level) {
        List<Unit> units = StatedLength.unitsOf(level);
        List<StatedLength> figures = StatedLength.listIn(note, level);
        List<Par> pars = new ArrayList<>();
        for (StatedLength figure : figures.size() > units.size() ? List.<StatedLength>of() : figures) {
            pars.add(new Par(
                    figure.length(), Objects.requireNonNullElse(figure.unit(), units.get(pars.size())), note.line()));
        }
        return pars;
    }

    /** Whether a shorter solution is known, or one so short is proved not to exist. */
    public boolean isRefutedBy(LengthBounds bounds) {
        return length < bounds.atLeast() || length > bounds.atMost();
    }

    public static List<Finding> badNotes(Level level) {
        return level.notes(KEY).stream()
                .filter(note -> in(note, level).isEmpty())
                .map(note -> StatedLength.notUnderstood(note, KEY, level))
                .toList();
    }
}
