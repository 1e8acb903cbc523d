package dev.levelproof.pack.read.layered;

import dev.levelproof.pack.read.LayerSource;
import dev.levelproof.pack.read.field.LevelFields;

/** Reads levels that are layers of things, and shows those things as they are before a legend gives them meanings. */
public interface LayeredReader extends LayerSource {
    /** The fields of the level that was read last, with the places of their values. */
    LevelFields fields();
}
