package dev.levelproof.level;

/** How hard to look for a shorter solution once there is one. Bomb levels seek the fewest bombs unless NONE. */
public enum Optimize {
    /** Stop at the first solution. */
    NONE,
    /** Then spend a small fixed effort towards the fewest pushes. */
    AUTO,
    /** Spend the whole budget towards the fewest pushes. */
    PUSHES,
    /** Spend the whole budget towards the fewest moves. */
    MOVES
}
