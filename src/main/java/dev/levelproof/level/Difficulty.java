package dev.levelproof.level;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How hard a level is for a person.
 *
 * @param score from 0 to 100, with one decimal
 * @param factors what made it hard, weightiest first
 */
public record Difficulty(double score, List<Factor> factors) {

    private static final Factor NOT_FITTED = new Factor("not fitted to these rules", 1, 0);

    public Difficulty {
        factors = List.copyOf(factors);
    }

    /** The same score for a variant of the game, with a last factor that says that it was not fitted to variants. */
    public Difficulty ofVariant() {
        List<Factor> marked = new ArrayList<>(factors);
        marked.add(NOT_FITTED);
        return new Difficulty(score, marked);
    }

    /** What a reader of the score must be told, if anything: that it is {@link #ofVariant()}. */
    public @Nullable String caveat() {
        return factors.contains(NOT_FITTED) ? NOT_FITTED.name() : null;
    }

    public Band band() {
        return Band.of(score);
    }

    /**
     * One measured property of the level.
     *
     * @param name what was measured, in a designer's words
     * @param value the measurement
     * @param points its share of the score
     */
    public record Factor(String name, double value, double points) {}

    /** Named fifths of the scale. */
    public enum Band {
        TRIVIAL,
        EASY,
        MEDIUM,
        HARD,
        EXPERT;

        public static final int WIDTH = 20;

        public static Band of(double score) {
            Band[] bands = values();
            return bands[Math.min((int) (score / WIDTH), bands.length - 1)];
        }

        /** The name used in output. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
