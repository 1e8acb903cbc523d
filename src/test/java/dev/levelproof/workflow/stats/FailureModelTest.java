package dev.levelproof.workflow.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Playtest;
import dev.levelproof.workflow.stats.FailureModel.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulated players, whose levels have a known difficulty that the scores only partly reflect. */
class FailureModelTest {
    private static final int STUDIOS = 40;
    private static final int WORLDS = 3;
    private static final int LEVELS = 15;

    /** How each simulated player goes through a world. */
    enum Habit {
        TRIES_EACH_ONCE,
        /** Tries a level up to five times, and after five failures may leave for good. */
        RETRIES_AND_QUITS
    }

    /** The mean rank correlation of each order with the truth. */
    record Accuracy(double model, double raw, double suggested) {}

    @ParameterizedTest
    @CsvSource({
        "TRIES_EACH_ONCE,   3, 0",
        "TRIES_EACH_ONCE,  10, 0",
        "RETRIES_AND_QUITS, 3, 0",
        "RETRIES_AND_QUITS, 10, 0",
        "RETRIES_AND_QUITS, 10, 0.7"
    })
    void withFewPlayersItBeatsBothTheModelAndTheRawRates(Habit habit, int players, double designersEye) {
        Accuracy accuracy = simulate(habit, players, 0.6, designersEye);
        assertThat(accuracy.suggested()).isGreaterThan(Math.max(accuracy.model(), accuracy.raw()) + 0.015);
    }

    @Test
    void manyPlayersDoNotCureDropOutButTheCorrectionHelps() {
        Accuracy accuracy = simulate(Habit.RETRIES_AND_QUITS, 300, 0.6, 0);
        assertThat(accuracy.suggested()).isGreaterThan(accuracy.raw() + 0.015);
    }

    @ParameterizedTest
    @CsvSource({"TRIES_EACH_ONCE, 300, 0.6, 0", "RETRIES_AND_QUITS, 300, 0.6, 0.7", "TRIES_EACH_ONCE, 30, 0, 0"})
    void itLosesNextToNothingWhereThePlayersKnowBest(Habit habit, int players, double fit, double designersEye) {
        Accuracy accuracy = simulate(habit, players, fit, designersEye);
        assertThat(accuracy.suggested()).isGreaterThan(accuracy.raw() - 0.015);
    }

    @Test
    void withoutPlaysTheOrderIsTheModels() {
        assertThat(order(level(50, 0, 0), level(10, 0, 0), level(30, 0, 0))).containsExactly(1, 2, 0);
    }

    @Test
    void oneLostPlayDoesNotOverturnTheModelButManyDo() {
        assertThat(order(level(10, 1, 0), level(70, 1, 1))).containsExactly(0, 1);
        assertThat(order(level(10, 5000, 2000), level(70, 5000, 2300))).containsExactly(1, 0);
    }

    @Test
    void aLevelWithoutAScoreGoesByItsPlaysAndWithoutEitherHasNoEstimate() {
        Evidence unrated = new Evidence(null, new Playtest(40, 20));
        assertThat(order(level(20, 40, 36), level(60, 40, 6), unrated)).containsExactly(0, 2, 1);
        assertThat(new FailureModel(List.of(List.of(new Evidence(null, null), unrated))).estimate(0, 0))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "1, 1", "1000000000000, 0", "1000000000000, 1000000000000"})
    void resultsThatAreAllAlikeLeaveTheModelsOrder(long plays, long wins) {
        assertThat(order(level(100, plays, wins), level(0, plays, wins), level(50, plays, wins)))
                .containsExactly(1, 2, 0);
    }

    private static Evidence level(double score, long plays, long wins) {
        return new Evidence(score, plays == 0 ? null : new Playtest(plays, wins));
    }

    private static List<Integer> order(Evidence... levels) {
        FailureModel model = new FailureModel(List.of(List.of(levels)));
        return IntStream.range(0, levels.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> model.estimate(0, i).failureRate()))
                .toList();
    }

    /** {@code fit} and {@code designersEye} are how the scores and the order of play correlate with the truth. */
    private static Accuracy simulate(Habit habit, int players, double fit, double designersEye) {
        Random random = new Random(1);
        double model = 0;
        double raw = 0;
        double suggested = 0;
        for (int studio = 0; studio < STUDIOS; studio++) {
            List<double[]> truths = new ArrayList<>();
            List<List<Evidence>> worlds = new ArrayList<>();
            for (int world = 0; world < WORLDS; world++) {
                truths.add(difficulties(designersEye, random));
                worlds.add(play(truths.get(world), habit, players, fit, random));
            }
            FailureModel fitted = new FailureModel(worlds);
            for (int w = 0; w < WORLDS; w++) {
                int world = w;
                List<Evidence> levels = worlds.get(w);
                model += correlation(truths.get(w), i -> levels.get(i).score());
                raw += correlation(truths.get(w), i -> rawRate(levels.get(i)));
                suggested += correlation(
                        truths.get(w), i -> fitted.estimate(world, i).failureRate());
            }
        }
        int count = STUDIOS * WORLDS;
        Accuracy accuracy = new Accuracy(model / count, raw / count, suggested / count);
        System.out.printf(Locale.ROOT, "%s, %d players, %.1f, %.1f: %s%n", habit, players, fit, designersEye, accuracy);
        return accuracy;
    }

    private static double rawRate(Evidence level) {
        return level.played() == null ? 0.5 : level.played().failureRate();
    }

    private static double[] difficulties(double designersEye, Random random) {
        return IntStream.range(0, LEVELS)
                .mapToDouble(i -> random.nextGaussian())
                .mapToObj(truth -> new double[] {truth, blurred(truth, designersEye, random)})
                .sorted(Comparator.comparingDouble(level -> level[1]))
                .mapToDouble(level -> level[0])
                .toArray();
    }

    private static double blurred(double truth, double correlation, Random random) {
        return correlation * truth + Math.sqrt(1 - correlation * correlation) * random.nextGaussian();
    }

    private static List<Evidence> play(double[] truth, Habit habit, int players, double fit, Random random) {
        long[] plays = new long[LEVELS];
        long[] wins = new long[LEVELS];
        double audience = 0.5 * random.nextGaussian();
        for (int player = 0; player < players; player++) {
            double skill = audience + random.nextGaussian();
            boolean stays = true;
            for (int level = 0; level < LEVELS && stays; level++) {
                boolean won = false;
                for (int tries = habit == Habit.TRIES_EACH_ONCE ? 1 : 5; tries > 0 && !won; tries--) {
                    plays[level]++;
                    won = random.nextDouble() < 1 / (1 + Math.exp(truth[level] - skill));
                }
                wins[level] += won ? 1 : 0;
                stays = won || habit == Habit.TRIES_EACH_ONCE || random.nextBoolean();
            }
        }
        return IntStream.range(0, LEVELS)
                .mapToObj(i -> level(45 + 12 * blurred(truth[i], fit, random), plays[i], wins[i]))
                .toList();
    }

    /** Spearman's. Ties keep the order of play, as they would in a sort. */
    private static double correlation(double[] truth, IntToDoubleFunction figure) {
        int[] expected = ranks(i -> truth[i]);
        int[] found = ranks(figure);
        double squares = IntStream.range(0, LEVELS)
                .mapToDouble(i -> Math.pow(expected[i] - found[i], 2))
                .sum();
        return 1 - 6 * squares / (LEVELS * (LEVELS * LEVELS - 1));
    }

    private static int[] ranks(IntToDoubleFunction figure) {
        List<Integer> order = IntStream.range(0, LEVELS)
                .boxed()
                .sorted(Comparator.comparingDouble(figure::applyAsDouble))
                .toList();
        int[] ranks = new int[LEVELS];
        Arrays.setAll(ranks, order::indexOf);
        return ranks;
    }
}
