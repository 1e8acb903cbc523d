package dev.levelproof.pack.read;

import dev.levelproof.level.Level;
import dev.levelproof.pack.parse.value.Value;
import java.io.IOException;
import java.util.Map;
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

    /** The fields of the level that was read last which it does not hold itself, where levels are records. */
    default Map<String, Value> otherFields() {
        return Map.of();
    }

    /** The line that reading has reached, from 1. */
    int line();
}
