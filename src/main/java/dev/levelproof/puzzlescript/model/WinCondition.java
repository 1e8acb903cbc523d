package dev.levelproof.puzzlescript.model;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of WINCONDITIONS, such as {@code all Target on Crate}.
 *
 * @param on {@code null} if the line has no {@code on}
 * @param text the line as it was written
 */
public record WinCondition(
        int line,
        Quantifier quantifier,
        Selector subject,
        @Nullable Selector on,
        String text) {

    /** The subject, and what it is to be on. */
    public Stream<Selector> names() {
        return Stream.concat(Stream.of(subject), Stream.ofNullable(on));
    }

    /** How many of the subjects must be on the other thing. */
    public enum Quantifier {
        ALL,
        SOME,
        NO
    }
}
