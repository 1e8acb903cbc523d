package dev.levelproof.level.engine;

import java.util.List;

/** What a game knows of a board, so that a report can draw and play it without knowing the rules. */
public interface Picture {
    /** Writes what the game's script in the report reads, as fields of the level's object. */
    void write(Fields level);

    /** Where the level's mechanics bring their own, the sprites that the fields refer to. A report stores them once. */
    default List<Sprite> sprites() {
        return List.of();
    }
}
