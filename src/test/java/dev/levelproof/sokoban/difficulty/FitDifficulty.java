package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.board.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.apache.commons.math3.stat.regression.OLSMultipleLinearRegression;

/**
 * Fits the weights in {@link Measure} to players' solve rates and cross-validates the fit. Its one argument is a
 * tab-separated file with the columns {@code collection}, {@code solve_rate} and {@code board}; docs/difficulty.md has
 * the command.
 */
public final class FitDifficulty {
    // The players' levels are for beginners and improvers, so their ranks are laid over the middle of the scale.
    private static final double MIDDLE_LOGIT = -0.3;
    private static final double LOGIT_DEVIATION = 1.0;

    private static final int FOLDS = 10;
    private static final int REPEATS = 20;

    private final List<Played> levels;
    private final List<Measure> measures;

    record Played(String collection, double failureRate, Profile profile) {}

    /** The base, then a weight for each measure. */
    private record Fit(List<Measure> measures, double[] weights) {
        double logit(Profile profile) {
            if (!profile.surveyed()) {
                return profile.logit();
            }
            double[] scaled = scaled(profile, measures);
            return weights[0]
                    + IntStream.range(0, scaled.length)
                            .mapToDouble(i -> weights[i + 1] * scaled[i])
                            .sum();
        }
    }

    FitDifficulty(List<Played> levels, List<Measure> measures) {
        this.levels = levels;
        this.measures = measures;
    }

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            System.err.println("usage: FitDifficulty SOLVE_RATES.tsv");
            System.exit(2);
        }
        List<Played> levels = read(Path.of(args[0]));
        List<Profile> surveyed =
                levels.stream().map(Played::profile).filter(Profile::surveyed).toList();
        System.out.printf("%d levels, %d of them won by the survey%n", levels.size(), surveyed.size());
        new FitDifficulty(levels, List.copyOf(surveyed.get(0).values().keySet())).report();
    }

    private static List<Played> read(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        List<String> header = List.of(lines.get(0).split("\t", -1));
        List<Played> levels = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split("\t", -1);
            Board board = Board.of(
                    List.of(fields[header.indexOf("board")].replace('-', ' ').split("\\|", -1)));
            double failureRate = 1 - Double.parseDouble(fields[header.indexOf("solve_rate")]);
            levels.add(new Played(fields[header.indexOf("collection")], failureRate, Profile.of(board, Deadline.NONE)));
        }
        return levels;
    }

    private void report() {
        double[] weights = fit(levels).weights();
        print("FITTED_BASE", weights[0]);
        for (int i = 0; i < measures.size(); i++) {
            print(measures.get(i).name(), weights[i + 1]);
        }
        System.out.println("Spearman correlation with the failure rate:");
        print(
                "shipped weights, on their own data",
                spearman(levels.stream().mapToDouble(l -> l.profile().logit()).toArray()));
        SummaryStatistics repeated = repeatedCrossValidation();
        print(FOLDS + "-fold, mean of " + REPEATS + " shuffles", repeated.getMean());
        print("  lowest", repeated.getMin());
        print("  highest", repeated.getMax());
        List<String> collections = levels.stream().map(Played::collection).toList();
        print(
                "one collection left out at a time",
                crossValidate(
                        collections.stream().mapToInt(collections::indexOf).toArray()));
        for (Measure dropped : measures) {
            List<Measure> rest =
                    measures.stream().filter(measure -> measure != dropped).toList();
            print(
                    FOLDS + "-fold without " + dropped,
                    new FitDifficulty(levels, rest).repeatedCrossValidation().getMean());
        }
    }

    SummaryStatistics repeatedCrossValidation() {
        SummaryStatistics figures = new SummaryStatistics();
        List<Integer> folds = new ArrayList<>(
                IntStream.range(0, levels.size()).map(i -> i % FOLDS).boxed().toList());
        Random random = new Random(1);
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            Collections.shuffle(folds, random);
            figures.addValue(
                    crossValidate(folds.stream().mapToInt(Integer::intValue).toArray()));
        }
        return figures;
    }

    /** Predicts each level from a fit that has not seen its fold, and correlates all the predictions at once. */
    private double crossValidate(int[] foldOf) {
        double[] predicted = new double[levels.size()];
        for (int fold : Arrays.stream(foldOf).distinct().toArray()) {
            Fit fit = fit(IntStream.range(0, foldOf.length)
                    .filter(i -> foldOf[i] != fold)
                    .mapToObj(levels::get)
                    .toList());
            for (int i = 0; i < foldOf.length; i++) {
                if (foldOf[i] == fold) {
                    predicted[i] = fit.logit(levels.get(i).profile());
                }
            }
        }
        return spearman(predicted);
    }

    /** Least squares on the ranks of the failure rates, which a few freak levels cannot pull about. */
    private Fit fit(List<Played> training) {
        List<Played> surveyed =
                training.stream().filter(level -> level.profile().surveyed()).toList();
        double[] ranks = new NaturalRanking()
                .rank(surveyed.stream().mapToDouble(Played::failureRate).toArray());
        OLSMultipleLinearRegression regression = new OLSMultipleLinearRegression();
        regression.newSampleData(
                Arrays.stream(StatUtils.normalize(ranks))
                        .map(z -> MIDDLE_LOGIT + LOGIT_DEVIATION * z)
                        .toArray(),
                surveyed.stream()
                        .map(level -> scaled(level.profile(), measures))
                        .toArray(double[][]::new));
        return new Fit(measures, regression.estimateRegressionParameters());
    }

    private static double[] scaled(Profile profile, List<Measure> measures) {
        return measures.stream().mapToDouble(profile::scaled).toArray();
    }

    private double spearman(double[] predicted) {
        return new SpearmansCorrelation()
                .correlation(
                        predicted,
                        levels.stream().mapToDouble(Played::failureRate).toArray());
    }

    private static void print(String name, double value) {
        System.out.printf(Locale.ROOT, "  %-36s %6.3f%n", name, value);
    }
}
