package dev.levelproof.sokoban.deadlock;

/** What a search can still prove when a rule prunes it. */
public enum Guarantee {
    SOLVABILITY,
    FEWEST_PUSHES,
    FEWEST_MOVES
}
