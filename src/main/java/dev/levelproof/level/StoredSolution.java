package dev.levelproof.level;

/**
 * Moves that a pack offers as a solution of a level. Saved games are not among them.
 *
 * @param moves plain LURD with run lengths expanded, in the case that the file used
 * @param line the line of the file on which the moves start
 */
public record StoredSolution(String title, String moves, int line) {}
