package dev.levelproof.bench;

import dev.levelproof.bomb.BombEngine;
import dev.levelproof.bomb.BruteForce;
import dev.levelproof.bomb.Maps;
import dev.levelproof.bomb.RandomMaps;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Times the bomb planner on one thread: the article's map in a cold JVM, seeded families of maps, and the best spot
 * beside the book's scan from every cell. With the argument {@code wide}, it goes on to larger and harder families.
 */
public final class BombBenchmark {
    private static final String RANGE_2 = "Range: 2";
    private static final String RETREAT = "Retreat: yes";
    private static final long MEMORY = 512L << 20;
    private static final int REPEATS = 41;

    private BombBenchmark() {}

    public static void main(String[] args) {
        long start = System.nanoTime();
        Solution.Plan plan = (Solution.Plan) solve(Maps.ARTICLE, 10).solution();
        double cold = millisSince(start);
        System.out.printf(
                "The article's map, cold: %d bombs, lower bound %d, %.0f ms%n%n",
                plan.bombs().size(), plan.lowerBound(), cold);

        System.out.println("| Maps | Limit | Solved | Proved | Median ms | 95% ms | Most ms | Bombs | Bound |");
        System.out.println("|---|---|---|---|---|---|---|---|---|");
        family("13x15, 6-10 enemies, range 2", 200, 10, seed -> classic(seed, 13, 15, 6 + seed % 5));
        family("13x31, 6-10 enemies, range 2", 200, 1, seed -> classic(seed, 13, 31, 6 + seed % 5));
        if (Arrays.asList(args).contains("wide")) {
            wideFamilies();
        }

        System.out.println("\n| Best spot of 255x255 | Linear ms | Scan from every cell ms |\n|---|---|---|");
        bestSpot("pillars, 500 enemies", RandomMaps.pillars(1, 255, 255, 0, 500));
        bestSpot("open floor, 5,000 enemies", RandomMaps.caves(1, 255, 255, 0, 0, 5000));
    }

    private static void wideFamilies() {
        family("13x31, 20 enemies, range 2", 30, 10, seed -> classic(seed, 13, 31, 20));
        family("13x31, kill 12 of 20, range 2", 30, 10, seed -> pillars(seed, 13, 31, 20, RANGE_2, "Kills: 12"));
        family("13x15, 8 enemies, any range", 30, 10, seed -> pillars(seed, 13, 15, 8));
        family("31x31, 30 enemies, range 2", 10, 10, seed -> classic(seed, 31, 31, 30));
        family("63x63, 120 enemies, range 2", 2, 10, seed -> classic(seed, 63, 63, 120));
        family("255x255, 2,000 enemies, range 2", 1, 10, seed -> classic(seed, 255, 255, 2000));
        family("255x255, 2,000 enemies, any range", 1, 10, seed -> pillars(seed, 255, 255, 2000));
    }

    private static Level classic(int seed, int rows, int cols, int enemies) {
        return pillars(seed, rows, cols, enemies, RANGE_2, RETREAT);
    }

    private static Level pillars(int seed, int rows, int cols, int enemies, String... notes) {
        return RandomMaps.pillars(seed, rows, cols, 0.3, enemies, notes);
    }

    private static void family(String name, int maps, int seconds, IntFunction<Level> generator) {
        List<Double> times = new ArrayList<>();
        int solved = 0;
        int proved = 0;
        double bombs = 0;
        double bounds = 0;
        for (int seed = 0; seed < maps; seed++) {
            Level level = generator.apply(seed);
            long start = System.nanoTime();
            Outcome outcome = solve(level, seconds);
            times.add(millisSince(start));
            if (outcome.solution() instanceof Solution.Plan plan) {
                solved++;
                proved += plan.optimal() == null ? 0 : 1;
                bombs += plan.bombs().size();
                bounds += plan.lowerBound();
            }
        }
        Collections.sort(times);
        System.out.printf(
                "| %s | %d s | %d of %d | %d | %.1f | %.1f | %.1f | %.1f | %.1f |%n",
                name,
                seconds,
                solved,
                maps,
                proved,
                times.get(maps / 2),
                times.get((maps * 95 + 99) / 100 - 1),
                times.get(maps - 1),
                bombs / solved,
                bounds / solved);
    }

    /** The linear time includes reading the level; the scan's does not. */
    private static void bestSpot(String name, Level level) {
        BruteForce book = new BruteForce(level);
        Spot expected = book.bestSpot();
        double linear = medianMillis(() -> BombEngine.bestSpot(level).orElseThrow(), expected);
        System.out.printf("| %s | %.1f | %.1f |%n", name, linear, medianMillis(book::bestSpot, expected));
    }

    private static double medianMillis(Supplier<Spot> method, Spot expected) {
        double[] times = new double[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            long start = System.nanoTime();
            Spot spot = method.get();
            times[i] = millisSince(start);
            if (!spot.equals(expected)) {
                throw new AssertionError("The best spot is " + expected + ", not " + spot);
            }
        }
        Arrays.sort(times);
        return times[REPEATS / 2];
    }

    private static Outcome solve(Level level, int seconds) {
        Budget budget = new Budget(Duration.ofSeconds(seconds), Budget.UNLIMITED, MEMORY);
        return new BombEngine().solve(level, SolveOptions.of(budget, Optimize.AUTO));
    }

    private static double millisSince(long startNanos) {
        return (System.nanoTime() - startNanos) / 1e6;
    }
}
