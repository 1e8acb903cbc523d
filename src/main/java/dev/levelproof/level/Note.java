package dev.levelproof.level;

/** A {@code Key: value} line that belongs to a level, and the line of the file that holds it. */
public record Note(String key, String value, int line) {}
