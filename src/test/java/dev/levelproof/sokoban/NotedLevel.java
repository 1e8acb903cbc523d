package dev.levelproof.sokoban;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import java.util.Arrays;
import java.util.List;

/** Levels with notes that are written as in a file. */
public final class NotedLevel {
    private NotedLevel() {}

    public static Level of(List<String> rows, String... notes) {
        Note[] parsed = Arrays.stream(notes)
                .map(note -> note.split(": ", 2))
                .map(parts -> new Note(parts[0], parts[1], 1))
                .toArray(Note[]::new);
        return Level.of(Game.SOKOBAN, rows, parsed);
    }
}
