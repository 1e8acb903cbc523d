package dev.levelproof.bench;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/**
 * Measures the Sokoban solver, one level at a time. A limit is a time such as {@code 10s}, or units of effort.
 *
 * <pre>
 * SolverBenchmark run PACK LIMIT [RESULTS.tsv]   solved count, time, nodes a second and wins per strategy
 * SolverBenchmark compare OLD.tsv NEW.tsv        the speed-up, and whether it is more than noise
 * </pre>
 *
 * <p>System properties vary a run: {@code levelproof.seeds} (how many runs of each level), {@code levelproof.part}
 * ({@code tuning} or {@code held-back}), {@code levelproof.threads}, and {@code levelproof.tuning}
 * ({@code NAME=VALUE,...}, which overrides some of the {@link Parameter}s).
 */
public final class SolverBenchmark {
    private static final int THREADS = Integer.getInteger("levelproof.threads", 1);

    private SolverBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length == 3 && args[0].equals("compare")) {
            compare(read(args[1]), read(args[2]));
        } else if ((args.length == 3 || args.length == 4) && args[0].equals("run")) {
            List<SolverRun> runs = run(args[1], budget(args[2]));
            summarise(runs);
            if (args.length == 4) {
                Files.write(
                        Path.of(args[3]), runs.stream().map(SolverRun::format).toList());
            }
        } else {
            System.err.println("usage: SolverBenchmark run PACK LIMIT [RESULTS.tsv] | compare OLD.tsv NEW.tsv");
            System.exit(2);
        }
    }

    private static Budget budget(String limit) {
        long memory = Runtime.getRuntime().maxMemory() / 2 / THREADS;
        return limit.endsWith("s")
                ? new Budget(Duration.parse("PT" + limit), Budget.UNLIMITED, memory)
                : new Budget(null, Long.parseLong(limit), memory);
    }

    static Tuning tuning() {
        String overrides = System.getProperty("levelproof.tuning", "");
        Tuning tuning = Tuning.STANDARD;
        for (String override : overrides.isEmpty() ? new String[0] : overrides.split(",")) {
            String[] nameAndValue = override.split("=", 2);
            if (nameAndValue.length < 2) {
                throw new IllegalArgumentException("levelproof.tuning takes NAME=VALUE, not " + override);
            }
            tuning = tuning.with(Parameter.valueOf(nameAndValue[0]), Double.parseDouble(nameAndValue[1]));
        }
        return tuning;
    }

    private static List<SolverRun> run(String pack, Budget budget) {
        Tuning tuning = tuning();
        List<SolverRun> runs = new ArrayList<>();
        Calibration calibration = new Calibration();
        for (BenchLevel level : BenchLevel.read(pack, System.getProperty("levelproof.part", "all"))) {
            for (int seed = 0; seed < Integer.getInteger("levelproof.seeds", 1); seed++) {
                Work work = new Work(new Meter(budget));
                SolverRun run = level.solve(seed, tuning, work, helpers());
                runs.add(run);
                calibration.add(work, run.seconds());
            }
        }
        calibration.print();
        return runs;
    }

    private static SpareCores helpers() {
        AtomicInteger idle = new AtomicInteger(THREADS - 1);
        return help -> {
            boolean isFree = idle.getAndUpdate(count -> Math.max(0, count - 1)) > 0;
            if (isFree) {
                new Thread(help).start();
            }
            return isFree;
        };
    }

    private static void summarise(List<SolverRun> runs) {
        double seconds = runs.stream().mapToDouble(SolverRun::seconds).sum();
        System.out.printf(
                Locale.ROOT,
                "%s in %.1f s, %.0f nodes/s%n",
                settled(runs),
                seconds,
                runs.stream().mapToLong(SolverRun::nodes).sum() / seconds);
        runs.stream()
                .filter(SolverRun::settled)
                .collect(Collectors.groupingBy(SolverRun::strategy, TreeMap::new, Collectors.counting()))
                .forEach((strategy, wins) -> System.out.printf("  %-18s %d%n", strategy, wins));
        System.out.println("unknown: "
                + runs.stream()
                        .filter(run -> !run.settled())
                        .map(SolverRun::level)
                        .toList());
    }

    private static String settled(List<SolverRun> runs) {
        return runs.stream().filter(SolverRun::settled).count() + " of " + runs.size() + " settled";
    }

    private static List<SolverRun> read(String file) throws IOException {
        return Files.readAllLines(Path.of(file)).stream().map(SolverRun::parse).toList();
    }

    /** Effort repeats exactly on any machine, but only time shows code that has become faster at the same price. */
    private static void compare(List<SolverRun> older, List<SolverRun> newer) {
        System.out.println(settled(newer) + ", was " + settled(older));
        System.out.println("by effort: "
                + PairedComparison.of(older, newer, SolverRun::ticks).describe());
        System.out.println("by time:   "
                + PairedComparison.of(older, newer, SolverRun::seconds).describe());
    }
}
