package dev.levelproof.puzzlescript.model;

/** The options of the prelude that affect play. Each is written as its name in lower case. */
public enum PlayOption {
    NOACTION,
    REQUIRE_PLAYER_MOVEMENT,
    RUN_RULES_ON_LEVEL_START
}
