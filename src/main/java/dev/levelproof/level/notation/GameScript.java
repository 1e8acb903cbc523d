package dev.levelproof.level.notation;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Note;
import dev.levelproof.level.ObjectGrid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text of rules and levels, as its {@link ScriptNotation} has read it. Lines count from 1.
 *
 * @param title empty if the game has none; likewise the author
 * @param mechanics the text above the levels
 * @param faults why the game cannot be played; none if it can
 * @param warnings what is wrong with a game that is played all the same
 * @param boards its levels in order, also if it cannot be played
 * @param strayNotes the comments among the levels that have the form of a note, but stand above no level
 * @param openComment the line of a comment that is never closed, or 0
 */
public record GameScript(
        String title,
        String author,
        Mechanics mechanics,
        List<Fault> faults,
        List<Fault> warnings,
        List<Board> boards,
        List<Note> strayNotes,
        int openComment) {

    /**
     * Something that is wrong on a line.
     *
     * @param message the problem and its remedy
     * @param cell the cell of a board that is at fault, if it is one
     */
    public record Fault(
            Kind kind, int line, String message, @Nullable Cell cell) {}

    /** What sort of thing is wrong. */
    public enum Kind {
        BAD_RULES,
        UNSUPPORTED,
        TOO_LARGE,
        UNKNOWN_SYMBOL,
        /** This kind and the next do not keep a level from being played. */
        IGNORED_RULE,
        UNEVEN_ROWS
    }

    /**
     * One level.
     *
     * @param line that of its first row
     * @param rows as they are written, without indent or comments
     * @param objects null if the game or the level cannot be played
     * @param asSokoban set if both the rules and the level are Sokoban's
     */
    public record Board(
            int line,
            List<String> rows,
            List<Note> notes,
            List<Fault> faults,
            @Nullable ObjectGrid objects,
            @Nullable SokobanBoard asSokoban) {}

    /**
     * A level in Sokoban's own symbols, with {@code -} for floor. The edge of its grid is a wall.
     *
     * @param win the value of the note {@code Win:}, where boxes and goals differ in number
     */
    public record SokobanBoard(List<String> rows, @Nullable String win) {}
}
