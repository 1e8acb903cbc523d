package dev.levelproof.level.notation;

/**
 * A note that changes the rules of a level.
 *
 * @param key as the docs write it, such as {@code Edge}
 * @param inherited whether it holds for all levels when it stands in the header of a file
 */
public record RuleNote(String key, boolean inherited) {}
