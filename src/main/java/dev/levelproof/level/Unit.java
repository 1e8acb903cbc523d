package dev.levelproof.level;

import java.util.Locale;

/** What the length of a solution is counted in. */
public enum Unit {
    PUSHES,
    MOVES,
    BOMBS;

    /** The name used in notes and output. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
