package dev.levelproof.level;

import org.jspecify.annotations.Nullable;

/**
 * What came of asking for a certificate of a lost level.
 *
 * @param file its path, with {@code /}; null if the budget ran out, or the level's rules have no certificates
 */
public record Certification(@Nullable String file) {}
