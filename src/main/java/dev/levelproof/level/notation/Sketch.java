package dev.levelproof.level.notation;

import java.util.List;
import java.util.Map;

/**
 * A board in a game's own tokens, before anyone knows what they mean.
 *
 * @param rows for each cell the tokens that lie on it: one in a plain grid, and any number in a map with layers
 * @param hints what else a token is called, such as the name of its layer. That is weaker evidence than its own name
 * @param layered whether it comes from a map editor, where {@link #EMPTY} is a cell on which nothing lies
 */
public record Sketch(List<List<List<String>>> rows, Map<String, String> hints, boolean layered) {
    public static final String EMPTY = "0";
}
