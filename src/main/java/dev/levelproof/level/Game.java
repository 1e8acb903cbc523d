package dev.levelproof.level;

import java.util.Locale;

/** The games that Levelproof can judge. */
public enum Game {
    SOKOBAN,
    BOMB,
    PUZZLESCRIPT;

    /** The name used in notes, flags and output. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
