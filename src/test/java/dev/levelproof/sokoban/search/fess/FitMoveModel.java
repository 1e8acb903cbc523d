package dev.levelproof.sokoban.search.fess;

import dev.levelproof.bench.BenchLevel;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.Solver;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Fits the weights of the {@link MoveModel} to the solver's own searches, by logistic regression, and prints the file
 * of weights. The searches run under the present weights with noise added, so fitting again improves on the last fit.
 * Levels that are held back from tuning are left out.
 *
 * <pre>
 * FitMoveModel EFFORT PACK... &gt; move-weights.txt
 * </pre>
 */
public final class FitMoveModel {
    private static final int NOISE = 48;
    private static final int SWEEPS = 40;
    /** How strongly each weight is drawn towards 0, in samples. */
    private static final double RIDGE = 10;
    /** The best moves get about this rating, so that few fall below 0. */
    private static final int BEST_RATING = 16;

    /** The traits of which higher values are ever greater losses, each with the first such value. */
    private static final Map<MoveTrait, Integer> FIRST_LOSSES = Map.of(
            MoveTrait.TO_DO_CHANGE, 4,
            MoveTrait.REGIONS_CHANGE, 4,
            MoveTrait.EULER_CHANGE, 4,
            MoveTrait.STRANDED_CHANGE, 4,
            MoveTrait.TO_DO_SINCE_ENTRY, 1,
            MoveTrait.REGIONS_SINCE_ENTRY, 4,
            MoveTrait.EULER_SINCE_ENTRY, 4);

    private FitMoveModel() {}

    public static void main(String[] args) {
        List<BenchLevel> levels = Arrays.stream(args, 1, args.length)
                .flatMap(pack -> BenchLevel.read(pack, "tuning").stream())
                .toList();
        List<Samples> samples = IntStream.range(0, levels.size())
                .parallel()
                .mapToObj(level -> search(levels.get(level), level, Long.parseLong(args[0])))
                .toList();
        print(false, samples.stream().flatMap(own -> own.following().stream()).toList());
        print(true, samples.stream().flatMap(own -> own.opening().stream()).toList());
    }

    private record Samples(List<MoveSample> opening, List<MoveSample> following) {}

    /** Nearly all the work goes to the searches that use the model. */
    private static Samples search(BenchLevel level, int number, long effort) {
        Samples samples = new Samples(new ArrayList<>(), new ArrayList<>());
        Tuning tuning = Tuning.STANDARD
                .with(Parameter.FESS_RATING_NOISE, NOISE)
                .with(Parameter.TICKS_BEFORE_MEETING, 0)
                .with(Parameter.MOST_SQUARES_FOR_TRIPLES, 0)
                .with(Parameter.PROVER_EARLY_SHARE, Parameter.PROVER_EARLY_SHARE.least())
                .with(Parameter.GREEDY_SHARE_IF_SMALL, Parameter.GREEDY_SHARE_IF_SMALL.least())
                .with(Parameter.GREEDY_SHARE_IF_LARGE, Parameter.GREEDY_SHARE_IF_LARGE.least())
                .logging(opens -> MoveSample.log(number, (opens ? samples.opening() : samples.following())::add));
        Problem problem = Problem.forward(Board.of(level.rows()), Deadline.NONE, tuning);
        Solver.solve(problem, new Work(new Meter(Budget.ofEffort(effort))), SpareCores.NONE, null, number + 1);
        return samples;
    }

    private static void print(boolean opens, List<MoveSample> samples) {
        double[][] weights = fit(samples);
        FIRST_LOSSES.forEach((trait, first) -> neverRise(weights[trait.ordinal()], first));
        int traits = MoveTrait.values().length;
        double[] logits = samples.stream()
                .mapToDouble(sample -> IntStream.range(0, traits)
                        .mapToDouble(trait -> weights[trait][sample.values()[trait]])
                        .sum())
                .sorted()
                .toArray();
        double best = logits[logits.length - 1 - logits.length / 1000];
        for (MoveTrait trait : MoveTrait.values()) {
            StringBuilder line = new StringBuilder(MoveWeights.kind(opens) + " " + trait);
            double offset = trait.ordinal() == 0 ? best * MoveWeights.PER_LOGIT + BEST_RATING : 0;
            for (int value = 0; value < MoveTrait.VALUES; value++) {
                line.append(' ').append(Math.round(offset - MoveWeights.PER_LOGIT * weights[trait.ordinal()][value]));
            }
            System.out.println(line);
        }
        System.err.println(MoveWeights.kind(opens) + ": " + samples.size() + " moves");
    }

    /**
     * The log odds of a gain that each value of each column adds. Each column in turn takes a step of Newton's method.
     */
    static double[][] fit(List<MoveSample> samples) {
        double gains = samples.stream().filter(MoveSample::gained).count();
        double[] logits = new double[samples.size()];
        Arrays.fill(logits, Math.log(gains / (samples.size() - gains)));
        double[][] weights = new double[samples.get(0).values().length][];
        Arrays.setAll(weights, column -> new double[Math.max(MoveTrait.VALUES, 1 + most(samples, column))]);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int column = 0; column < weights.length; column++) {
                step(samples, column, weights[column], logits);
            }
        }
        return weights;
    }

    /** Great losses are seldom played, so the fit knows too little to hold them against a move. */
    private static void neverRise(double[] weights, int first) {
        for (int value = first + 1; value < weights.length; value++) {
            weights[value] = Math.min(weights[value], weights[value - 1]);
        }
    }

    private static int most(List<MoveSample> samples, int column) {
        return samples.stream()
                .mapToInt(sample -> sample.values()[column])
                .max()
                .orElseThrow();
    }

    private static void step(List<MoveSample> samples, int column, double[] weights, double[] logits) {
        double[] slope = new double[weights.length];
        double[] curve = new double[weights.length];
        for (int i = 0; i < logits.length; i++) {
            double chance = 1 / (1 + Math.exp(-logits[i]));
            slope[samples.get(i).values()[column]] += (samples.get(i).gained() ? 1 : 0) - chance;
            curve[samples.get(i).values()[column]] += chance * (1 - chance);
        }
        double[] steps = new double[weights.length];
        for (int value = 0; value < weights.length; value++) {
            steps[value] = Math.max(-1, Math.min((slope[value] - RIDGE * weights[value]) / (curve[value] + RIDGE), 1));
            weights[value] += steps[value];
        }
        for (int i = 0; i < logits.length; i++) {
            logits[i] += steps[samples.get(i).values()[column]];
        }
    }
}
