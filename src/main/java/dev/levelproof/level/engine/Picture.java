package dev.levelproof.level.engine;

/** What a game knows of a board, so that a report can draw and play it without knowing the rules. */
public sealed interface Picture permits SokobanPicture, BombPicture {}
