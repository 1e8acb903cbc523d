package dev.levelproof.pack.parse.value;

import dev.levelproof.level.Source;

/**
 * A string, number or name.
 *
 * @param margin how many characters of the file stand left of its lines, or {@link Source#ENCODED}
 * @param spansLines whether each of its line breaks is one of the file
 */
public record Literal(String text, int line, int margin, boolean spansLines) {
    public Literal(String text, int line) {
        this(text, line, Source.ENCODED, false);
    }
}
