package dev.levelproof.level;

import java.util.List;

/**
 * Moves that a pack offers as a solution of a level. Saved games are not among them.
 *
 * @param moves plain LURD with run lengths expanded, in the case that the file used
 * @param line the line of the file on which the moves start, or 0 if they do not stand in the level's file
 * @param lastLine the line on which they end
 * @param notes what the pack says about the moves, such as who found them
 */
public record StoredSolution(String title, String moves, int line, int lastLine, List<Note> notes) {
    public StoredSolution {
        notes = List.copyOf(notes);
    }

    /** Moves on one line. */
    public StoredSolution(String title, String moves, int line, List<Note> notes) {
        this(title, moves, line, line, notes);
    }

    public StoredSolution(String title, String moves, int line) {
        this(title, moves, line, List.of());
    }
}
