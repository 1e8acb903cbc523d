package dev.levelproof.pack.grid;

import dev.levelproof.level.Source;
import java.util.Arrays;

/**
 * A string, number or name.
 *
 * @param margin how many characters of the file stand left of its lines, or {@link Source#ENCODED}
 * @param spansLines whether each of its line breaks is one of the file
 */
record Literal(String text, int line, int margin, boolean spansLines) {
    Literal(String text, int line) {
        this(text, line, Source.ENCODED, false);
    }

    /** The string with line breaks, if it is rows of the usual symbols that one other character sets apart. */
    Literal withRowBreaks() {
        int[] others = text.contains("###")
                ? text.chars().filter(c -> "#@+$*. -_".indexOf(c) < 0).toArray()
                : new int[0];
        boolean rows = others.length > 1
                && ",;/!".indexOf(others[0]) >= 0
                && Arrays.stream(others).allMatch(c -> c == others[0]);
        return rows ? new Literal(text.replace((char) others[0], '\n'), line) : this;
    }
}
