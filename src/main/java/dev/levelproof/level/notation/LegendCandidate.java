package dev.levelproof.level.notation;

import java.util.List;
import java.util.Map;

/**
 * One way to read the tokens of a pack.
 *
 * @param meanings the usual symbol for each token that needs a pair in a legend
 * @param byName how well the tokens' names suit their meanings. One point weighs as much as one solved level
 * @param open the tokens on the boards that it does not explain
 * @param doubtful what one of those may be, if searches bear that out
 * @param maybeFloor the tokens in rooms that may be floor or wall, whichever it takes them for
 * @param remaps whether it gives one of the usual symbols another meaning
 */
public record LegendCandidate(
        Map<String, Character> meanings,
        double byName,
        List<String> open,
        Map<String, Character> doubtful,
        List<String> maybeFloor,
        boolean remaps) {}
