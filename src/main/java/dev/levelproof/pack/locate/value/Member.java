package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import java.util.List;

/**
 * A value that is to give one level, whatever it holds.
 *
 * @param key what it stands behind in a map of levels, which serves as its title; else empty
 * @param listed its entries in the lists of pars, limits and solutions that stand beside the levels
 */
public record Member(Value value, String key, ValuePlace place, List<NamedValue> listed) {
    Member(Value value, String key, ValuePlace place) {
        this(value, key, place, List.of());
    }
}
