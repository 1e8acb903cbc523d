package dev.levelproof.pack.locate.value;

import dev.levelproof.level.Level;
import dev.levelproof.pack.parse.value.Literal;
import java.io.IOException;
import java.util.List;

/** What locating asks of the next step: to keep the fields of one list or map, and make levels of its boards. */
public interface MemberReader {
    /** Keeps a value, if its key is one that says something about a board. */
    boolean put(String key, Literal value);

    boolean isEmpty();

    /** The levels that a value holds, not yet numbered. */
    List<Level> levelsOf(Candidate candidate) throws IOException;

    /** The level with the title, id and solution that are its own, as it is the only one here. */
    Level described(Level level);
}
