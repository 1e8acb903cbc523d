package dev.levelproof.level.engine;

/** What a game knows of a board, so that a report can draw and play it without knowing the rules. */
public interface Picture {
    /** Writes what the game's script in the report reads, as fields of the level's object. */
    void write(Fields level);
}
