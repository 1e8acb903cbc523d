package dev.levelproof.level;

import java.util.List;
import java.util.Locale;

/**
 * How hard a level is for a person.
 *
 * @param score from 0 to 100, with one decimal
 * @param factors what made it hard, weightiest first
 */
public record Difficulty(double score, List<Factor> factors) {

    public Difficulty {
        factors = List.copyOf(factors);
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
