package dev.levelproof.level;

import java.util.List;

/**
 * What is known of a level's shortest solution in one unit.
 *
 * @param atLeast proved
 * @param atMost the length of a solution that was replayed
 */
public record LengthBounds(Unit unit, int atLeast, int atMost) {

    /** What some solutions of one level show together. There must be at least one. */
    public static LengthBounds of(Unit unit, List<Solution> solutions) {
        return new LengthBounds(
                unit,
                solutions.stream()
                        .mapToInt(known -> known.lowerBound(unit))
                        .max()
                        .orElseThrow(),
                solutions.stream().mapToInt(known -> known.length(unit)).min().orElseThrow());
    }

    public boolean isExact() {
        return atLeast == atMost;
    }
}
