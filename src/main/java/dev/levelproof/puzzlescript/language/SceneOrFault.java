package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.ScriptFault;

/** A level's board as it is before any rule has run, or why there is none. */
public sealed interface SceneOrFault {

    /** The level can be played. */
    record Playable(Scene scene) implements SceneOrFault {}

    /** The level cannot be played; the game's other levels still can. */
    record Faulty(ScriptFault fault) implements SceneOrFault {}
}
