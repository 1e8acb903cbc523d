package dev.levelproof.workflow.init;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says whether the evidence settles a reading. That it wins the most levels does not: some wrong legend wins nearly any
 * one lost level, which is just the level that must not pass.
 */
final class Contenders {
    /** So many levels are not all mistakes that one wrong reading happens to mend. */
    static final int TELLING_LEVELS = 3;

    /** A name, or the habits of two letters, but not one symbol alone. */
    private static final double TELLING_NAMES = 1.1;

    private Contenders() {}

    /** The likeliest other reading that neither names nor searches rule out. */
    static @Nullable Trial of(Trial best, List<Trial> tried) {
        return tried.stream()
                .filter(other -> other.playable() > 0 && contradicts(other.reading(), best.reading()))
                .filter(other -> !isRuledOut(other, best))
                .filter(other -> !other.puzzles().equals(best.puzzles()))
                .max(Comparator.comparingDouble(Trial::score))
                .orElse(null);
    }

    /** A reading that only explains more tokens contradicts nothing, unless those have a usual meaning. */
    private static boolean contradicts(Reading other, Reading best) {
        return other.game() != best.game()
                || !other.legend()
                        .meanings()
                        .entrySet()
                        .containsAll(best.legend().meanings().entrySet())
                || other.legend().remaps() != best.legend().remaps()
                || !other.layout().fields().equals(best.layout().fields())
                || !Objects.equals(other.layout().cells(), best.layout().cells());
    }

    private static boolean isRuledOut(Trial other, Trial best) {
        double names =
                best.reading().legend().byName() - other.reading().legend().byName();
        long lead = best.sound() - other.sound();
        if (Math.abs(names) > TELLING_NAMES) {
            return names > 0 || lead >= 2 * TELLING_LEVELS;
        }
        // A wrong reading often mends a lost level by swapping two kinds of piece, seldom by moving them, and hardly
        // ever gets their counts right.
        boolean moved = !Objects.equals(
                other.reading().layout().cells(), best.reading().layout().cells());
        return lead >= (other.playable() < best.playable() ? 1 : moved ? 2 : TELLING_LEVELS);
    }
}
