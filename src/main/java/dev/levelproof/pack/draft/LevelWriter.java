package dev.levelproof.pack.draft;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import java.io.IOException;
import java.util.List;

/** Writes levels in one format. */
public interface LevelWriter {
    /** Adds a level that has rows, with these notes in place of its own. */
    void write(Level level, List<Note> notes) throws IOException;

    /** Ends the pack and flushes it. */
    void end() throws IOException;
}
