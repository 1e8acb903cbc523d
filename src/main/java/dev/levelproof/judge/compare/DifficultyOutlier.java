package dev.levelproof.judge.compare;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import java.util.Locale;
import java.util.Optional;

/** A level that is a whole band harder than every level near it, or a whole band easier. */
public final class DifficultyOutlier {
    /** How many levels on each side count as neighbours. */
    public static final int REACH = 2;

    private static final int MARGIN = Difficulty.Band.WIDTH;
    private static final int FEWEST_NEIGHBOURS = 2;

    public static final Rule SPIKE = new Rule(
            "difficulty-spike",
            Severity.NOTE,
            summary("above", "last"),
            "Move the level to later in its world, or lead up to it.");

    public static final Rule DIP = new Rule(
            "difficulty-dip",
            Severity.NOTE,
            summary("below", "first"),
            "Move the level to earlier in its world, unless it is meant as a rest or teaches something new.",
            OptIn.REVIEW);

    private final Rule rule;
    private final double score;

    /** The least by which the level stands out from a neighbour; before there is one, from the end of the scale. */
    private double gap;

    private int neighbours;
    private boolean besideUnrated;

    /** Starts to compare a level of this difficulty with its neighbours, for {@link #SPIKE} or {@link #DIP}. */
    public DifficultyOutlier(Rule rule, double score) {
        this.rule = rule;
        this.score = score;
        this.gap = isSpike() ? score : 100 - score;
    }

    private static String summary(String side, String end) {
        return "The level rates at least " + MARGIN + " points " + side + " each of the " + REACH
                + " levels before it and the " + REACH + " after it, and is not the " + end + " of its world.";
    }

    /** A neighbour that cannot be played counts for nothing. One that has no rating may have any. */
    public void compareWith(Outcome neighbour) {
        Difficulty difficulty = neighbour.difficulty();
        if (difficulty != null) {
            neighbours++;
            gap = Math.min(gap, isSpike() ? score - difficulty.score() : difficulty.score() - score);
        } else {
            besideUnrated |= neighbour.verdict() == Verdict.UNKNOWN || neighbour.verdict() == Verdict.SOLVED;
        }
    }

    /** Whether no further neighbour could make this an outlier. */
    public boolean isRuledOut() {
        return besideUnrated || Math.round(10 * gap) < 10 * MARGIN;
    }

    public Optional<Finding> finding() {
        if (isRuledOut() || neighbours < FEWEST_NEIGHBOURS) {
            return Optional.empty();
        }
        return Optional.of(rule.finding(String.format(
                Locale.ROOT,
                "difficulty is %.1f, where the levels around it %s %.1f",
                score,
                isSpike() ? "reach" : "rate at least",
                isSpike() ? Math.abs(score - gap) : score + gap)));
    }

    private boolean isSpike() {
        return rule.equals(SPIKE);
    }
}
