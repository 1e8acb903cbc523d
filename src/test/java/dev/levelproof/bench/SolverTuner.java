package dev.levelproof.bench;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sets some of the search's {@link Parameter}s by {@link Spsa}, on all cores, and prints them in the form that
 * {@code levelproof.tuning} takes. It starts from that property's values, and leaves out the held-back levels
 * unless {@code levelproof.part} is {@code all}.
 *
 * <pre>
 * SolverTuner EFFORT ROUNDS NAME,NAME,... PACK...
 * </pre>
 */
public final class SolverTuner {
    private static final double RATE = 0.015;
    private static final int ROUNDS_BETWEEN_REPORTS = 100;

    private SolverTuner() {}

    public static void main(String[] args) {
        if (args.length < 4) {
            System.err.println("usage: SolverTuner EFFORT ROUNDS NAME,NAME,... PACK...");
            System.exit(2);
        }
        Runtime runtime = Runtime.getRuntime();
        Budget budget =
                new Budget(null, Long.parseLong(args[0]), runtime.maxMemory() / 2 / runtime.availableProcessors());
        List<Parameter> parameters =
                Arrays.stream(args[2].split(",")).map(Parameter::valueOf).toList();
        List<BenchLevel> levels = Arrays.stream(args, 3, args.length)
                .flatMap(pack -> BenchLevel.read(pack, System.getProperty("levelproof.part", "tuning")).stream())
                .toList();
        Spsa spsa = new Spsa(SolverBenchmark.tuning(), parameters, RATE);
        AtomicInteger played = new AtomicInteger();
        int rounds = Integer.parseInt(args[1]);
        IntStream.rangeClosed(1, rounds).parallel().forEach(round -> {
            play(spsa, levels.get(round % levels.size()), round, budget);
            int count = played.incrementAndGet();
            if (count % ROUNDS_BETWEEN_REPORTS == 0 || count == rounds) {
                System.out.println(count + " " + describe(spsa, parameters));
            }
        });
    }

    private static void play(Spsa spsa, BenchLevel level, int seed, Budget budget) {
        Spsa.Match match = spsa.nextMatch(new SplittableRandom(seed));
        SolverRun first = level.solve(seed, match.first(), new Work(new Meter(budget)), SpareCores.NONE);
        SolverRun second = level.solve(seed, match.second(), new Work(new Meter(budget)), SpareCores.NONE);
        // Each success counts by the share of the work that the other side took.
        double won = first.settled() ? second.ticks() : 0;
        double lost = second.settled() ? first.ticks() : 0;
        spsa.learn(match, (won - lost) / Math.max(1, first.ticks() + second.ticks()));
    }

    private static String describe(Spsa spsa, List<Parameter> parameters) {
        return parameters.stream()
                .map(parameter -> String.format(Locale.ROOT, "%s=%.3f", parameter, spsa.value(parameter)))
                .collect(Collectors.joining(","));
    }
}
