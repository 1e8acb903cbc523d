package dev.levelproof.level;

/** A cell of a bomb map, and how many enemies a first bomb there would kill. */
public record Spot(Cell cell, int kills) {}
