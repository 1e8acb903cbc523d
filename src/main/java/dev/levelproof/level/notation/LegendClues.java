package dev.levelproof.level.notation;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * A board in unknown symbols, of which walls and floor have been worked out.
 *
 * @param counts how often each symbol stands in the rows
 * @param meanings the usual symbol for each that is settled
 * @param open the other symbols, the commonest first
 * @param tokens what the file has for a symbol, in lower case. It may be a word, such as {@code crate}
 * @param maybeSlip whether just one character of a typed board is unknown
 * @param maySearch to be asked before a costly search, since a file is allowed only so many
 */
public record LegendClues(
        List<String> rows,
        Map<Character, Integer> counts,
        Map<Character, Character> meanings,
        List<Character> open,
        Function<Character, String> tokens,
        boolean maybeSlip,
        BooleanSupplier maySearch) {

    public int count(char symbol) {
        return counts.getOrDefault(symbol, 0);
    }
}
