package dev.levelproof.pack.read;

import dev.levelproof.pack.board.LayeredGrid;

/** A reader of levels that are layers of things. */
public interface LayerSource extends LevelReader {
    /** The cells of the level that was read last. */
    LayeredGrid grid();
}
