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
 * @param remarks what the reader has to say that does not keep the level from being judged
 * @param mechanics the rules by which it is played, where they are data. A level of Sokoban has them too if it was
 *     read from a game whose rules are Sokoban's
 * @param objects what its cells hold, in the names of its mechanics. The rows then only show the board to people
 * @param earlier what the level was before its last edit, where a database or a comparison knows
 */
public record Level(
        Source source,
        @Nullable String title,
        Game game,
        boolean gameStated,
        List<String> rows,
        List<Note> notes,
        List<StoredSolution> solutions,
        List<Finding> faults,
        List<Finding> remarks,
        @Nullable Mechanics mechanics,
        @Nullable ObjectGrid objects,
        @Nullable EarlierVersion earlier) {

    public Level {
        rows = List.copyOf(rows);
        notes = List.copyOf(notes);
        solutions = List.copyOf(solutions);
        faults = List.copyOf(faults);
        remarks = List.copyOf(remarks);
    }

    /** A level as a file holds it. */
    public Level(
            Source source,
            @Nullable String title,
            Game game,
            boolean gameStated,
            List<String> rows,
            List<Note> notes,
            List<StoredSolution> solutions,
            List<Finding> faults) {
        this(source, title, game, gameStated, rows, notes, solutions, faults, List.of(), null, null, null);
    }

    /** A level that comes from no file. */
    public static Level of(Game game, List<String> rows, Note... notes) {
        return new Level(new Source("-", 1, 1, 0), null, game, true, rows, List.of(notes), List.of(), List.of());
    }

    public Level withNotes(List<Note> changed) {
        return new Level(
                source,
                title,
                game,
                gameStated,
                rows,
                changed,
                solutions,
                faults,
                remarks,
                mechanics,
                objects,
                earlier);
    }

    public Level withSolutions(List<StoredSolution> changed) {
        return new Level(
                source, title, game, gameStated, rows, notes, changed, faults, remarks, mechanics, objects, earlier);
    }

    public Level withSource(Source changed) {
        return new Level(
                changed, title, game, gameStated, rows, notes, solutions, faults, remarks, mechanics, objects, earlier);
    }

    public Level withTitle(@Nullable String changed) {
        return new Level(
                source,
                changed,
                game,
                gameStated,
                rows,
                notes,
                solutions,
                faults,
                remarks,
                mechanics,
                objects,
                earlier);
    }

    public Level withFaults(List<Finding> changed) {
        return new Level(
                source, title, game, gameStated, rows, notes, solutions, changed, remarks, mechanics, objects, earlier);
    }

    public Level withRemarks(List<Finding> changed) {
        return new Level(
                source, title, game, gameStated, rows, notes, solutions, faults, changed, mechanics, objects, earlier);
    }

    public Level withMechanics(@Nullable Mechanics rules) {
        return new Level(
                source, title, game, gameStated, rows, notes, solutions, faults, remarks, rules, objects, earlier);
    }

    public Level withObjects(@Nullable ObjectGrid grid) {
        return new Level(
                source, title, game, gameStated, rows, notes, solutions, faults, remarks, mechanics, grid, earlier);
    }

    public Level withEarlier(@Nullable EarlierVersion version) {
        return new Level(
                source, title, game, gameStated, rows, notes, solutions, faults, remarks, mechanics, objects, version);
    }

    /** The same level, at the same place of another pack. */
    public Level inPack(String pack) {
        Source moved = new Source(pack, source.index(), source.line(), source.margin());
        return new Level(
                moved, title, game, gameStated, rows, notes, solutions, faults, remarks, mechanics, objects, earlier);
    }

    /** The same level in another world. */
    public Level inWorld(String world) {
        return world.equals(source.world()) ? this : withSource(source.inWorld(world));
    }

    /** The note {@code Id:}, which names a level through edits and renames. */
    public @Nullable String id() {
        Note note = Note.last(notes, "Id").orElse(null);
        return note == null || note.value().isBlank() ? null : note.value().strip();
    }

    /** All the notes with this key, in any case. */
    public List<Note> notes(String key) {
        return notes.stream().filter(note -> note.key().equalsIgnoreCase(key)).toList();
    }

    /** The last note with this key, in any case. */
    public Optional<Note> note(String key) {
        return Note.last(notes, key);
    }
}
