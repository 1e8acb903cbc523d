package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;

/**
 * A value that is to give one level, whatever it holds.
 *
 * @param key what it stands behind in a map of levels, which serves as its title; else empty
 */
public record Member(Value value, String key, ValuePlace place) {}
