package dev.levelproof.judge.similarity;

import dev.levelproof.level.Cell;
import java.util.Comparator;
import java.util.List;

/**
 * A new area laid on a filed one.
 *
 * @param number the filed one's
 * @param differing in the rows and columns of the new one as it is drawn, and perhaps beyond them
 */
record Overlay(int number, List<Cell> differing, boolean sameStart) {
    static final Comparator<Overlay> CLOSEST_FIRST = Comparator.<Overlay>comparingInt(
                    overlay -> overlay.differing().size())
            .thenComparingInt(Overlay::number)
            .thenComparing(overlay -> !overlay.sameStart());
}
