package dev.levelproof.puzzlescript.model;

/** How a move ends: one input and all the {@code again} turns that follow it. */
public enum MoveResult {
    /** The game waits for the next input. */
    RESTING,
    WON,
    /** The {@code again} turns repeat for ever, so the move leads nowhere. */
    ENDLESS
}
