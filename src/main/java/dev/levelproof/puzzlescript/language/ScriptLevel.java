package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.ScriptFault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A level of a game's text, which has either a scene or a fault.
 *
 * @param number from 1, without counting messages
 * @param line that of its first row
 * @param rows as they were written, without comments
 * @param notes the {@code (Key: value)} comments on the lines just above it
 * @param start its board, or why it has none
 * @param warning set if the rows differ in length, which PuzzleScript plays all the same
 */
public record ScriptLevel(
        int number,
        int line,
        List<String> rows,
        List<KeyedComment> notes,
        SceneOrFault start,
        @Nullable ScriptFault warning) {

    /** A comment of the form {@code (Key: value)}, and the line on which it starts. */
    public record KeyedComment(int line, String key, String value) {}
}
