package dev.levelproof.bomb;

import dev.levelproof.level.Cell;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Every way to fill a grid with some symbols, numbered from zero.
 */
public record TinyMaps(int height, int width, String symbols, Starts starts) {
    /** Which starts are tried. */
    public enum Starts {
        /** Only grids with one {@code @}. */
        ONE,
        ANY,
        /** A grid without an {@code @} is also tried with a note {@code Start:} for each of its cells. */
        ANY_OR_NOTE
    }

    private static final String BOTH_LEGENDS = "#.* G$BEX@";
    private static final String ONE_LEGEND = "#.GBEX@";

    /** Each size has fewer symbols than the one before, so that all can be tried in a few minutes. */
    public static final List<TinyMaps> ALL = List.of(
            new TinyMaps(1, 1, BOTH_LEGENDS, Starts.ANY_OR_NOTE),
            new TinyMaps(1, 2, BOTH_LEGENDS, Starts.ANY_OR_NOTE),
            new TinyMaps(2, 1, BOTH_LEGENDS, Starts.ANY_OR_NOTE),
            new TinyMaps(1, 3, BOTH_LEGENDS, Starts.ANY_OR_NOTE),
            new TinyMaps(3, 1, BOTH_LEGENDS, Starts.ANY_OR_NOTE),
            new TinyMaps(1, 4, BOTH_LEGENDS, Starts.ANY_OR_NOTE),
            new TinyMaps(2, 2, BOTH_LEGENDS, Starts.ANY_OR_NOTE),
            new TinyMaps(1, 5, ONE_LEGEND, Starts.ANY),
            new TinyMaps(2, 3, ONE_LEGEND, Starts.ANY),
            new TinyMaps(2, 4, ".GB@", Starts.ONE));

    public long count() {
        return Math.round(Math.pow(symbols.length(), height * width));
    }

    /** Holds the engine to {@link BruteForce} on one grid, under every ruleset. */
    public void check(long number, EveryRuleset rulesets) {
        StringBuilder cells = new StringBuilder();
        for (long rest = number; cells.length() < height * width; rest /= symbols.length()) {
            cells.append(symbols.charAt((int) (rest % symbols.length())));
        }
        long drawnStarts = cells.chars().filter(symbol -> symbol == '@').count();
        if (starts == Starts.ONE && drawnStarts != 1) {
            return;
        }
        List<String> rows = IntStream.range(0, height)
                .mapToObj(row -> cells.substring(row * width, (row + 1) * width))
                .toList();
        rulesets.check(rows, null);
        if (starts == Starts.ANY_OR_NOTE && drawnStarts == 0) {
            for (int cell = 0; cell < cells.length(); cell++) {
                rulesets.check(rows, new Cell(cell / width, cell % width));
            }
        }
    }

    @Override
    public String toString() {
        return height + " by " + width + " over '" + symbols + "'";
    }
}
