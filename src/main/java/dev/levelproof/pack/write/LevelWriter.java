package dev.levelproof.pack.write;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import java.io.IOException;
import java.util.List;

/** Writes levels in one format. */
public interface LevelWriter {
    /**
     * Starts the pack.
     *
     * @param name a name for it, in case the format needs one and no {@code Collection} is shared
     * @param shared the notes that hold for each level that has none with their key
     */
    void start(String name, List<Note> shared) throws IOException;

    /** Adds a level that has rows. A note without a value takes a shared one back. */
    void write(Level level) throws IOException;

    /** Ends the pack and flushes it. */
    void end() throws IOException;
}
