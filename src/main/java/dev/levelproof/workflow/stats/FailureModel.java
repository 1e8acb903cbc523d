package dev.levelproof.workflow.stats;

import dev.levelproof.level.Playtest;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how often players fail each level, from its difficulty score and its plays. The method is set out in
 * docs/internals/database.md.
 *
 * <p>A logistic regression on the studio's results predicts a failure rate from a level's world, its score, and the
 * drop-out before it. The prediction counts as so many plays, which are added to the real ones. Drop-out is then taken
 * out again, so that all levels of a world are compared for the same players.
 */
final class FailureModel {
    // The priors, in log odds, decide only where there are few results.
    private static final double POINTS_A_UNIT = 25;
    private static final Prior SCORE_EFFECT = new Prior(1.25, 0.6);
    private static final Prior DROP_OUT_EFFECT = new Prior(0, 0.5);
    private static final double SPREAD_OF_WORLDS = 1.5;

    // How many plays a prediction may count as.
    private static final double LEAST_WORTH = 1;
    private static final double MOST_WORTH = 200;
    private static final Prior LOG_WORTH = new Prior(Math.log(8), 1);
    private static final double WORTH_STEP = 1.1;

    /** Without a score, the prediction is only the world's mean. */
    private static final double WORTH_WITHOUT_SCORE = 2;

    private static final int ROUNDS = 4;
    private static final int SWEEPS_A_ROUND = 25;

    /** What is known of a level. */
    record Evidence(@Nullable Double score, @Nullable Playtest played) {}

    /**
     * What the evidence comes to.
     *
     * @param failureRate for the players who start the level's world
     * @param playersWeight the share that the level's own plays have in it, from 0 to 1
     */
    record Estimate(double failureRate, double playersWeight) {}

    private record Prior(double mean, double deviation) {
        double precision() {
            return 1 / (deviation * deviation);
        }
    }

    private final List<World> worlds;
    private final List<Row> played;
    private final Prior baseline;
    private double scoreEffect = SCORE_EFFECT.mean();
    private double dropOutEffect = DROP_OUT_EFFECT.mean();
    private double worth = Math.exp(LOG_WORTH.mean());

    /** Fits the model to the levels of each world, in the order in which they are played. */
    FailureModel(List<List<Evidence>> levelsByWorld) {
        worlds = levelsByWorld.stream().map(World::new).toList();
        played = worlds.stream().flatMap(world -> world.played.stream()).toList();
        double failing = played.stream().mapToDouble(Row::rate).sum();
        baseline = new Prior(logOdds((failing + 0.5) / (played.size() + 1)), SPREAD_OF_WORLDS);
        worlds.forEach(world -> world.intercept = baseline.mean());
        for (int round = 0; round < ROUNDS; round++) {
            worth = round == 0 ? worth : likeliestWorth();
            for (int sweep = 0; sweep < SWEEPS_A_ROUND; sweep++) {
                improveCoefficients();
            }
        }
    }

    /** Null for a level that has neither a score nor plays. */
    @Nullable
    Estimate estimate(int world, int level) {
        Row row = worlds.get(world).rows[level];
        if (!row.scored && row.plays == 0) {
            return null;
        }
        double weight = row.plays / (row.plays + worthFor(row));
        double rate = weight * row.rate() + (1 - weight) * predicted(row);
        return new Estimate(rateOf(logOdds(rate) + dropOutEffect * row.dropOut), weight);
    }

    /** As how many plays a level's score counts. */
    double worthInPlays() {
        return worth;
    }

    /** A higher score never predicts fewer failures, and drop-out never leaves weaker players. */
    private void improveCoefficients() {
        for (World world : worlds) {
            world.intercept = improved(world.intercept, baseline, world.played, row -> 1);
        }
        scoreEffect = Math.max(0, improved(scoreEffect, SCORE_EFFECT, played, row -> row.score));
        dropOutEffect = Math.max(0, improved(dropOutEffect, DROP_OUT_EFFECT, played, Row::relativeWeakness));
    }

    /** One step of Newton's method on one coefficient, kept short so that it cannot overshoot far. */
    private double improved(double coefficient, Prior prior, List<Row> rows, ToDoubleFunction<Row> predictor) {
        double slope = (prior.mean() - coefficient) * prior.precision();
        double curvature = prior.precision();
        for (Row row : rows) {
            double x = predictor.applyAsDouble(row);
            double rate = predicted(row);
            double plays = row.effectivePlays(worthFor(row));
            slope += plays * (row.rate() - rate) * x;
            curvature += plays * rate * (1 - rate) * x * x;
        }
        return coefficient + Math.max(-0.5, Math.min(0.5, slope / curvature));
    }

    /** The further the rates lie from their predictions, beyond chance, the less a prediction is worth. */
    private double likeliestWorth() {
        List<Row> scored = played.stream().filter(row -> row.scored).toList();
        double[] errors = scored.stream().mapToDouble(this::squaredError).toArray();
        double best = worth;
        double leastDeviance = Double.POSITIVE_INFINITY;
        for (double tried = LEAST_WORTH; tried <= MOST_WORTH; tried *= WORTH_STEP) {
            double deviance = Math.pow(Math.log(tried) - LOG_WORTH.mean(), 2) * LOG_WORTH.precision();
            for (int i = 0; i < errors.length; i++) {
                Row row = scored.get(i);
                double plays = row.effectivePlays(tried);
                // A world's intercept has used up one of its levels.
                double freedom = 1 - 1.0 / row.world.played.size();
                deviance += plays * errors[i] - freedom * Math.log(plays);
            }
            if (deviance < leastDeviance) {
                leastDeviance = deviance;
                best = tried;
            }
        }
        return best;
    }

    /** In variances of one play. */
    private double squaredError(Row row) {
        double rate = predicted(row);
        return Math.pow(row.rate() - rate, 2) / (rate * (1 - rate));
    }

    private double worthFor(Row row) {
        return row.scored ? worth : Math.min(worth, WORTH_WITHOUT_SCORE);
    }

    private double predicted(Row row) {
        return rateOf(row.world.intercept + scoreEffect * row.score + dropOutEffect * row.relativeWeakness());
    }

    private static double logOdds(double rate) {
        return Math.log(rate / (1 - rate));
    }

    private static double rateOf(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    private static final class World {
        final Row[] rows;
        final List<Row> played;
        final double meanDropOut;
        double intercept;

        World(List<Evidence> levels) {
            double meanScore = levels.stream()
                    .map(Evidence::score)
                    .filter(Objects::nonNull)
                    .mapToDouble(Double::doubleValue)
                    .average()
                    .orElse(0);
            double[] dropOut = dropOut(levels);
            rows = new Row[levels.size()];
            for (int i = 0; i < rows.length; i++) {
                rows[i] = new Row(this, levels.get(i), meanScore, dropOut[i]);
            }
            played = List.of(rows).stream().filter(row -> row.plays > 0).toList();
            meanDropOut =
                    played.stream().mapToDouble(row -> row.dropOut).average().orElse(0);
        }

        /**
         * For each played level, the logarithm of how many players started the world for each who reached the level.
         * Players are counted by wins, since plays also grow with the tries that a level takes. Whoever won the level
         * before, this one or a later one has reached it.
         */
        private static double[] dropOut(List<Evidence> levels) {
            long[] mostWinsFrom = new long[levels.size() + 1];
            for (int i = levels.size() - 1; i >= 0; i--) {
                Playtest playtest = levels.get(i).played();
                mostWinsFrom[i] = Math.max(mostWinsFrom[i + 1], playtest == null ? 0 : playtest.wins());
            }
            double[] dropOut = new double[levels.size()];
            int before = 0;
            for (int i = 0; i < dropOut.length; i++) {
                if (levels.get(i).played() != null) {
                    dropOut[i] = Math.log((mostWinsFrom[0] + 1.0) / (mostWinsFrom[before] + 1.0));
                    before = i;
                }
            }
            return dropOut;
        }
    }

    /** A level in the regression. Its predictors are measured from their world's mean. */
    private static final class Row {
        final World world;
        final boolean scored;
        final double score;
        final double dropOut;
        final double plays;
        private final double wins;

        Row(World world, Evidence level, double meanScore, double dropOut) {
            Playtest playtest = Objects.requireNonNullElse(level.played(), new Playtest(0, 0));
            this.world = world;
            this.scored = level.score() != null;
            this.score = (Objects.requireNonNullElse(level.score(), meanScore) - meanScore) / POINTS_A_UNIT;
            this.dropOut = dropOut;
            this.plays = (double) playtest.plays();
            this.wins = (double) playtest.wins();
        }

        double rate() {
            return plays == 0 ? 0 : 1 - wins / plays;
        }

        /** Above zero early in a world, where the weaker players are still there. */
        double relativeWeakness() {
            return world.meanDropOut - dropOut;
        }

        /** However often a level is played, it is one level, and tells only so much about the others. */
        double effectivePlays(double worth) {
            return plays * (worth + 1) / (plays + worth);
        }
    }
}
