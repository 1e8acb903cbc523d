package dev.levelproof.level;

/** What is known about a level. The set is closed: scripts depend on it. */
public enum Verdict {
    /** A solution exists, and an independent replay has confirmed it. */
    SOLVED,
    /** Lost before the first move, for a reason that can be pointed at on the board. */
    DEAD_START,
    /** Proved by a complete search that used only safe pruning and compared whole states. */
    UNSOLVABLE,
    /** Time, effort or memory ran out. */
    UNKNOWN,
    /** Not a playable level. */
    INVALID;

    /** Whether the level is proved to have no solution. */
    public boolean isLost() {
        return this == DEAD_START || this == UNSOLVABLE;
    }
}
