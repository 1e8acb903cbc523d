package dev.levelproof.bench;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Measures how short the solutions of a pack of playable Sokoban levels get, on one thread. The seconds cover solving
 * and shortening one level.
 *
 * <pre>
 * ShorteningBenchmark auto|pushes|moves PACK SECONDS [BEST.tsv]
 * </pre>
 *
 * <p>After a heading, each line of BEST.tsv starts with a level's number and ends with its best known length.
 */
public final class ShorteningBenchmark {
    private final Optimize goal;
    private final Budget budget;
    private final Map<Integer, Integer> bestKnown;
    private int levels;
    private int solved;
    private int proved;
    private long pushes;
    private long moves;
    private long comparedLength;
    private long bestKnownLength;

    private ShorteningBenchmark(Optimize goal, Duration limit, Map<Integer, Integer> bestKnown) {
        this.goal = goal;
        this.bestKnown = bestKnown;
        budget = new Budget(limit, Budget.UNLIMITED, Runtime.getRuntime().maxMemory() / 2);
    }

    public static void main(String[] args) throws IOException {
        if (args.length < 3
                || args.length > 4
                || !List.of("auto", "pushes", "moves").contains(args[0])) {
            System.err.println("usage: ShorteningBenchmark auto|pushes|moves PACK SECONDS [BEST.tsv]");
            System.exit(2);
        }
        ShorteningBenchmark benchmark = new ShorteningBenchmark(
                Optimize.valueOf(args[0].toUpperCase(Locale.ROOT)),
                Duration.ofMillis(Math.round(1000 * Double.parseDouble(args[2]))),
                args.length == 4 ? readLengths(Path.of(args[3])) : Map.of());
        try (LevelStream pack =
                Packs.open(List.of(args[1]), ReadOptions.of(Engines.notations()), System.in, System.err::println)) {
            for (Level level = pack.next(); level != null; level = pack.next()) {
                benchmark.measure(level);
            }
        }
        benchmark.summarise();
    }

    private static Map<Integer, Integer> readLengths(Path file) throws IOException {
        Map<Integer, Integer> lengths = new HashMap<>();
        Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .forEach(row -> lengths.put(Integer.valueOf(row[0]), Integer.valueOf(row[row.length - 1])));
        return lengths;
    }

    private void measure(Level level) {
        levels++;
        Work work = new Work(new Meter(budget));
        Problem problem = Problem.forward(Board.of(level.rows()), Deadline.of(work.meter()));
        if (!(Solver.solve(problem, work, SpareCores.NONE) instanceof Answer.Solved first)) {
            return;
        }
        Solution.Moves shorter = Solver.shorten(problem, work, first.lurd(), goal);
        if (!Replay.confirms(level.rows(), shorter.lurd())) {
            throw new IllegalStateException("The solution of " + level.source() + " does not replay");
        }
        int length = goal == Optimize.MOVES ? shorter.moves() : shorter.pushes();
        solved++;
        pushes += shorter.pushes();
        moves += shorter.moves();
        proved += shorter.optimal() == null ? 0 : 1;
        Integer best = bestKnown.get(level.source().index());
        if (best != null) {
            comparedLength += length;
            bestKnownLength += best;
        }
        System.out.println(level.source().index() + "\t" + length + (shorter.optimal() == null ? "" : "\toptimal"));
    }

    private void summarise() {
        System.out.printf(Locale.ROOT, "%d of %d solved, %d proved optimal%n", solved, levels, proved);
        System.out.printf(Locale.ROOT, "%d pushes and %d moves in all%n", pushes, moves);
        if (bestKnownLength > 0) {
            double excess = 100.0 * comparedLength / bestKnownLength - 100;
            System.out.printf(Locale.ROOT, "their total length is %.1f%% above the best known%n", excess);
        }
    }
}
