package dev.levelproof.pack.locate.value;

/**
 * A field or statement outside a level that bears on it and could not be applied, so that the level is not judged.
 *
 * @param reason follows the field's name in a message, and ends in a remedy
 */
public record Unapplied(NamedValue field, String reason) {}
