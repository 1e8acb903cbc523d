package dev.levelproof.level;

import java.util.List;
import java.util.Optional;

/**
 * A {@code Key: value} line that belongs to a level.
 *
 * @param line of the file that holds it; less than 1 if none does
 */
public record Note(String key, String value, int line) {
    private static final int IMPLIED = -1;

    /** A note that nobody wrote, since the form of the file says as much. */
    public static Note implied(String key, String value) {
        return new Note(key, value, IMPLIED);
    }

    public boolean isImplied() {
        return line == IMPLIED;
    }

    /** The last of the notes with this key, in any case. */
    public static Optional<Note> last(List<Note> notes, String key) {
        for (int i = notes.size() - 1; i >= 0; i--) {
            if (notes.get(i).key().equalsIgnoreCase(key)) {
                return Optional.of(notes.get(i));
            }
        }
        return Optional.empty();
    }
}
