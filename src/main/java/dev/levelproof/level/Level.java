package dev.levelproof.level;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A level as it was read, before anyone has asked whether it is playable.
 *
 * @param gameStated whether a file ending, note or option named the game, rather than it being the default
 * @param rows the board, with its common indent and trailing blanks removed. Sokoban boards use {@code #@+$*.} and
 *     space; bomb maps keep the legend that they were written in. A stray symbol stays where it stood.
 * @param faults why the level could not be read whole; any makes it {@link Verdict#INVALID}
 */
public record Level(
        Source source,
        @Nullable String title,
        Game game,
        boolean gameStated,
        List<String> rows,
        List<Note> notes,
        List<StoredSolution> solutions,
        List<Finding> faults) {

    public Level {
        rows = List.copyOf(rows);
        notes = List.copyOf(notes);
        solutions = List.copyOf(solutions);
        faults = List.copyOf(faults);
    }

    /** A level that comes from no file. */
    public static Level of(Game game, List<String> rows, Note... notes) {
        return new Level(new Source("-", 1, 1, 0), null, game, true, rows, List.of(notes), List.of(), List.of());
    }

    public Level withNotes(List<Note> changed) {
        return new Level(source, title, game, gameStated, rows, changed, solutions, faults);
    }

    public Level withSolutions(List<StoredSolution> changed) {
        return new Level(source, title, game, gameStated, rows, notes, changed, faults);
    }

    /** The last note with this key, in any case. */
    public Optional<Note> note(String key) {
        return Note.last(notes, key);
    }
}
