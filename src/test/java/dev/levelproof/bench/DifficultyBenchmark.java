package dev.levelproof.bench;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.sokoban.SokobanEngine;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.difficulty.Rater;
import dev.levelproof.sokoban.explain.Explainer;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** For each Sokoban pack or folder named: the spread of scores, how many lost levels are explained, and the time. */
public final class DifficultyBenchmark {
    /** Only tells lost levels from the rest, so it can be short. */
    private static final Budget BUDGET = Budget.ofEffort(20_000);

    private final List<Double> scores = new ArrayList<>();
    private final List<Double> ratingMillis = new ArrayList<>();
    private final List<Double> explainingMillis = new ArrayList<>();
    private int minimal;
    private int repaired;

    private DifficultyBenchmark() {}

    public static void main(String[] args) {
        for (String path : args) {
            DifficultyBenchmark benchmark = new DifficultyBenchmark();
            try (LevelStream levels = Packs.open(
                    List.of(path),
                    ReadOptions.of(Engines.notations()),
                    InputStream.nullInputStream(),
                    System.err::println)) {
                for (Level level = levels.next(); level != null; level = levels.next()) {
                    benchmark.measure(level);
                }
            }
            System.out.println(path);
            benchmark.report();
        }
    }

    private void measure(Level level) {
        SolveOptions unrated = new SolveOptions(BUDGET, Optimize.NONE, false, SpareCores.NONE, () -> false);
        Outcome outcome = new SokobanEngine().solve(level, unrated);
        long start = System.nanoTime();
        if (outcome.verdict().isLost()) {
            Explanation explanation = Explainer.explain(level.rows(), outcome.withExplanation(null), new Meter(BUDGET));
            explainingMillis.add((System.nanoTime() - start) / 1e6);
            minimal += explanation != null && explanation.minimal() ? 1 : 0;
            repaired += explanation != null && explanation.repair() != null ? 1 : 0;
        } else if (outcome.verdict() != Verdict.INVALID) {
            scores.add(Rater.rate(Board.of(level.rows())).score());
            ratingMillis.add((System.nanoTime() - start) / 1e6);
        }
    }

    private void report() {
        System.out.printf(
                "  %d rated; %d lost, %d with a minimal set, %d with a repair%n",
                scores.size(), explainingMillis.size(), minimal, repaired);
        print("score", scores);
        print("ms to rate", ratingMillis);
        print("ms to explain", explainingMillis);
    }

    private static void print(String name, List<Double> values) {
        double[] sorted =
                values.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        if (sorted.length > 0) {
            int last = sorted.length - 1;
            System.out.printf(
                    Locale.ROOT,
                    "  %-14s mean %6.2f  min %6.2f  p10 %6.2f  median %6.2f  p90 %6.2f  max %6.2f%n",
                    name,
                    values.stream().mapToDouble(Double::doubleValue).sum() / sorted.length,
                    sorted[0],
                    sorted[last / 10],
                    sorted[last / 2],
                    sorted[last - last / 10],
                    sorted[last]);
        }
    }
}
