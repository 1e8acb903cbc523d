package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.level.notation.Sketch;
import java.util.List;

/** Learns from a {@link LevelStream} what each file gave. A file has the name that a pack would have. */
public interface FileObserver {
    /** A level, or one that stands for a broken file. Its pack is another file if it has a {@code source}. */
    void level(String file, Level level);

    boolean wantsBoards(String file);

    /** The first boards of a file that has been closed, in the tokens that the legend has left. */
    void boards(String file, List<Sketch> boards);

    void passedOver(String file, String reason);
}
