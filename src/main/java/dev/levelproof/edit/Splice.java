package dev.levelproof.edit;

/** Puts text in place of the characters of a {@link PackText} from {@code from} up to {@code to}. */
record Splice(int from, int to, String text) {}
