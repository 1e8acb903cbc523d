package dev.levelproof.judge.compare;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** A world that is clearly easier than the one before it. */
public final class EasierWorld {
    /** Fewer rated levels say too little about a world. */
    public static final int FEWEST_LEVELS = 4;

    private static final int MARGIN = Difficulty.Band.WIDTH / 2;

    public static final Rule RULE = new Rule(
            "easier-world",
            Severity.NOTE,
            "The median difficulty of a world is at least " + MARGIN + " points below that of the world before it,"
                    + " and three quarters of its levels rate below that one's median. It is reported on the world's"
                    + " last level.",
            "Swap the two worlds, unless this one is meant as a rest or teaches something new.",
            OptIn.REVIEW);

    /** The outcomes of a world's levels, or of an even sample of them. */
    public record World(String name, List<Outcome> outcomes) {
        private double[] rated() {
            return outcomes.stream()
                    .map(Outcome::difficulty)
                    .filter(Objects::nonNull)
                    .mapToDouble(Difficulty::score)
                    .sorted()
                    .toArray();
        }

        /** A level that cannot be played counts for nothing. One that has no rating counts as {@code unrated}. */
        private double[] scores(double unrated) {
            return outcomes.stream()
                    .filter(outcome -> outcome.verdict() == Verdict.SOLVED || outcome.verdict() == Verdict.UNKNOWN)
                    .map(Outcome::difficulty)
                    .mapToDouble(difficulty -> difficulty == null ? unrated : difficulty.score())
                    .sorted()
                    .toArray();
        }
    }

    private EasierWorld() {}

    /** The finding holds whatever the levels without a rating would rate. */
    public static Optional<Finding> check(World before, World world) {
        if (before.rated().length < FEWEST_LEVELS || world.rated().length < FEWEST_LEVELS) {
            return Optional.empty();
        }
        double earlier = percentile(before.scores(0), 50);
        double[] scores = world.scores(100);
        if (Math.round(10 * (earlier - percentile(scores, 50))) < 10 * MARGIN || percentile(scores, 75) >= earlier) {
            return Optional.empty();
        }
        return Optional.of(RULE.finding(String.format(
                Locale.ROOT,
                "the world %s, which ends here, is easier than %s before it: its levels rate about %.0f, against %.0f",
                world.name(),
                before.name(),
                percentile(world.rated(), 50),
                percentile(before.rated(), 50))));
    }

    /** By nearest rank, as {@code stats} has it. */
    private static double percentile(double[] sorted, int percent) {
        return sorted[(percent * sorted.length + 99) / 100 - 1];
    }
}
