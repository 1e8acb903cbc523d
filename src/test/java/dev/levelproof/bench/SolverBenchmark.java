package dev.levelproof.bench;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.rules.Checks;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/**
 * Measures the Sokoban solver, one level at a time: on one thread, or on as many as {@code -Dlevelproof.threads} says.
 * Nodes are those of the level's own thread. {@code -Dlevelproof.tuning=NAME=VALUE,...} overrides some of the
 * {@link Parameter}s.
 *
 * <pre>
 * SolverBenchmark run PACK SECONDS [RESULTS.tsv]   solved count, time, nodes a second and wins per strategy
 * SolverBenchmark compare OLD.tsv NEW.tsv          the levels gained and lost, and the time on those that both solve
 * </pre>
 */
public final class SolverBenchmark {
    private static final String UNSOLVED = "-";
    private static final int THREADS = Integer.getInteger("levelproof.threads", 1);
    private static final Tuning TUNING = tuning(System.getProperty("levelproof.tuning", ""));

    private record Row(String level, String strategy, double seconds, long nodes) {
        boolean settled() {
            return !strategy.equals(UNSOLVED);
        }

        String format() {
            return String.format(Locale.ROOT, "%s\t%s\t%.4f\t%d", level, strategy, seconds, nodes);
        }

        static Row parse(String line) {
            String[] fields = line.split("\t");
            return new Row(fields[0], fields[1], Double.parseDouble(fields[2]), Long.parseLong(fields[3]));
        }
    }

    private SolverBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length == 3 && args[0].equals("compare")) {
            compare(read(args[1]), read(args[2]));
        } else if ((args.length == 3 || args.length == 4) && args[0].equals("run")) {
            List<Row> rows = run(args[1], Duration.ofMillis(Math.round(1000 * Double.parseDouble(args[2]))));
            summarise(rows);
            if (args.length == 4) {
                Files.write(Path.of(args[3]), rows.stream().map(Row::format).toList());
            }
        } else {
            System.err.println("usage: SolverBenchmark run PACK SECONDS [RESULTS.tsv] | compare OLD.tsv NEW.tsv");
            System.exit(2);
        }
    }

    private static Tuning tuning(String overrides) {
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

    private static List<Row> run(String pack, Duration limit) {
        Budget budget = new Budget(limit, Budget.UNLIMITED, Runtime.getRuntime().maxMemory() / 2 / THREADS);
        List<Row> rows = new ArrayList<>();
        Calibration calibration = new Calibration();
        try (LevelStream levels =
                Packs.open(List.of(pack), ReadOptions.of(Engines.notations()), System.in, System.err::println)) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                if (level.faults().isEmpty()
                        && Checks.validity(new Drawing(level.rows())).isEmpty()) {
                    Work work = new Work(new Meter(budget));
                    Row row = measure(level, work);
                    rows.add(row);
                    calibration.add(work, row.seconds());
                } else {
                    System.err.println("not a playable Sokoban level: " + level.source());
                }
            }
        }
        calibration.print();
        return rows;
    }

    private static Row measure(Level level, Work work) {
        long start = System.nanoTime();
        Answer answer = Solver.solve(
                Problem.forward(Board.of(level.rows()), Deadline.of(work.meter()), TUNING), work, helpers());
        double seconds = (System.nanoTime() - start) / 1e9;
        if (answer instanceof Answer.Solved solved && !Replay.confirms(level.rows(), solved.lurd())) {
            throw new IllegalStateException("The solution of " + level.source() + " does not replay");
        }
        String name = Path.of(level.source().pack()).getFileName() + "#"
                + level.source().index();
        String strategy = answer instanceof Answer.Solved solved
                ? solved.foundBy()
                : answer instanceof Answer.Unsolvable lost ? "proved lost by " + lost.provedBy() : UNSOLVED;
        return new Row(name, strategy, seconds, work.nodes());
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

    private static void summarise(List<Row> rows) {
        double seconds = rows.stream().mapToDouble(Row::seconds).sum();
        System.out.printf(
                Locale.ROOT,
                "%d of %d settled in %.1f s, %.0f nodes/s%n",
                rows.stream().filter(Row::settled).count(),
                rows.size(),
                seconds,
                rows.stream().mapToLong(Row::nodes).sum() / seconds);
        rows.stream()
                .filter(Row::settled)
                .collect(Collectors.groupingBy(Row::strategy, TreeMap::new, Collectors.counting()))
                .forEach((strategy, wins) -> System.out.printf("  %-18s %d%n", strategy, wins));
        System.out.println("unknown: "
                + rows.stream().filter(row -> !row.settled()).map(Row::level).toList());
    }

    private static Map<String, Row> read(String file) throws IOException {
        Map<String, Row> rows = new LinkedHashMap<>();
        Files.readAllLines(Path.of(file)).stream().map(Row::parse).forEach(row -> rows.put(row.level(), row));
        return rows;
    }

    private static void compare(Map<String, Row> older, Map<String, Row> newer) {
        double olderSeconds = 0;
        double newerSeconds = 0;
        for (Row now : newer.values()) {
            Row before = older.get(now.level());
            if (before == null) {
                System.out.println("only in the new results: " + now.level());
            } else if (before.settled() != now.settled()) {
                System.out.println((now.settled() ? "gained " : "lost   ") + now.level());
            } else if (now.settled()) {
                olderSeconds += before.seconds();
                newerSeconds += now.seconds();
            }
        }
        System.out.printf(
                Locale.ROOT, "on the levels that both settle: %.1f s, was %.1f s%n", newerSeconds, olderSeconds);
    }
}
