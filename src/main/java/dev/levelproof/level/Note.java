package dev.levelproof.level;

import java.util.List;
import java.util.Optional;

/** A {@code Key: value} line that belongs to a level, and the line of the file that holds it. */
public record Note(String key, String value, int line) {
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
