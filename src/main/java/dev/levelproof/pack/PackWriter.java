package dev.levelproof.pack;

import dev.levelproof.level.Level;
import java.io.Closeable;
import java.io.IOException;

/** Writes levels as one pack, so that they read back the same. */
public interface PackWriter extends Closeable {

    /**
     * Adds a level.
     *
     * @throws PackException if it has no rows, as when it stands for a file that could not be read
     */
    void write(Level level) throws IOException;

    /** Ends the pack and flushes it. The underlying writer stays open: it belongs to the caller. */
    @Override
    void close() throws IOException;
}
