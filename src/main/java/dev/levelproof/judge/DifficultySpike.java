package dev.levelproof.judge;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import java.util.Locale;
import java.util.Optional;

/** A level that is a whole band harder than every level near it. */
final class DifficultySpike {
    /** How many levels on each side count as neighbours. */
    static final int REACH = 2;

    private static final int MARGIN = Difficulty.Band.WIDTH;
    private static final int FEWEST_NEIGHBOURS = 2;

    static final Rule RULE = new Rule(
            "difficulty-spike",
            Severity.NOTE,
            "The level rates at least " + MARGIN + " points above each of the " + REACH + " levels before it and the "
                    + REACH + " after it, and is not the last of its pack.",
            "Move the level to later in its pack, or lead up to it.");

    private final double score;
    private double hardestNeighbour;
    private int neighbours;
    private boolean ruledOut;

    /** Starts to compare a level of this difficulty with its neighbours. */
    DifficultySpike(double score) {
        this.score = score;
        this.ruledOut = score < MARGIN;
    }

    /** A neighbour that cannot be played counts for nothing. One that has no rating may be as hard as any. */
    void compareWith(Outcome neighbour) {
        Difficulty difficulty = neighbour.difficulty();
        if (difficulty != null) {
            neighbours++;
            hardestNeighbour = Math.max(hardestNeighbour, difficulty.score());
            ruledOut |= Math.round(10 * (score - difficulty.score())) < 10 * MARGIN;
        } else {
            ruledOut |= neighbour.verdict() == Verdict.UNKNOWN || neighbour.verdict() == Verdict.SOLVED;
        }
    }

    /** Whether no further neighbour could make this a spike. */
    boolean isRuledOut() {
        return ruledOut;
    }

    Optional<Finding> finding() {
        if (ruledOut || neighbours < FEWEST_NEIGHBOURS) {
            return Optional.empty();
        }
        return Optional.of(RULE.finding(String.format(
                Locale.ROOT, "difficulty is %.1f, where the levels around it reach %.1f", score, hardestNeighbour)));
    }
}
