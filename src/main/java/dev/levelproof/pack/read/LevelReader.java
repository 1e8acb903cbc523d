package dev.levelproof.pack.read;

import dev.levelproof.level.Level;
import dev.levelproof.pack.parse.value.Value;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the levels of one pack. */
public interface LevelReader {
    /** Among the {@link #otherFields}, the lines beside a board that are no notes, such as a subtitle. */
    String COMMENT = "comment";

    String TEXT_APART = "text that stands apart from the levels, such as a preface or description";
    String REMARKS = "remarks, such as :: and XML comments, or those after a row or moves";
    String SAVED_GAMES = "saved games";

    /** Among the {@link #otherFields}, these have no value, and only tell that the file has such text. */
    Set<String> NOT_OF_A_LEVEL = Set.of(TEXT_APART, REMARKS, SAVED_GAMES);

    /**
     * The next level, or {@code null} after the last.
     *
     * @throws IOException once every whole level before the damage has been returned
     */
    @Nullable
    Level next() throws IOException;

    /** The fields of the level that was read last which it does not hold itself. */
    default Map<String, Value> otherFields() {
        return Map.of();
    }

    /** The line that reading has reached, from 1. */
    int line();
}
