package dev.levelproof.pack.read;

import dev.levelproof.level.Level;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the levels of one pack. */
public interface LevelReader {

    /**
     * The next level, or {@code null} after the last.
     *
     * @throws IOException once every whole level before the damage has been returned
     */
    @Nullable
    Level next() throws IOException;

    /** The line that reading has reached, from 1. */
    int line();
}
