package dev.levelproof.bench;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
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
import dev.levelproof.sokoban.tuning.Tuning;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A playable Sokoban level of a pack that is being measured. */
public record BenchLevel(String name, List<String> rows) {
    /** A level whose index is divisible by this is held back from tuning. */
    private static final int HELD_BACK_ONE_IN = 3;

    /** The levels of a pack that are in a part: {@code all}, {@code tuning} or {@code held-back}. */
    public static List<BenchLevel> read(String pack, String part) {
        if (!List.of("all", "tuning", "held-back").contains(part)) {
            throw new IllegalArgumentException("The part is all, tuning or held-back, not " + part);
        }
        List<BenchLevel> found = new ArrayList<>();
        try (LevelStream levels =
                Packs.open(List.of(pack), ReadOptions.of(Engines.notations()), System.in, System.err::println)) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                long index = level.source().index();
                if (!level.faults().isEmpty()
                        || !Checks.validity(new Drawing(level.rows())).isEmpty()) {
                    System.err.println("not a playable Sokoban level: " + level.source());
                } else if (part.equals("all") || part.equals("held-back") == (index % HELD_BACK_ONE_IN == 0)) {
                    found.add(new BenchLevel(Path.of(level.source().pack()).getFileName() + "#" + index, level.rows()));
                }
            }
        }
        return found;
    }

    /** Searches the level once. A solution is replayed, and that is not timed. */
    SolverRun solve(int seed, Tuning tuning, Work work, SpareCores helpers) {
        long start = System.nanoTime();
        Problem problem = Problem.forward(Board.of(rows), Deadline.of(work.meter()), tuning);
        Answer answer = Solver.solve(problem, work, helpers, null, seed);
        double seconds = (System.nanoTime() - start) / 1e9;
        if (answer instanceof Answer.Solved solved && !Replay.confirms(rows, solved.lurd())) {
            throw new IllegalStateException("The solution of " + name + " does not replay");
        }
        String strategy = answer instanceof Answer.Solved solved
                ? solved.foundBy()
                : answer instanceof Answer.Unsolvable lost ? "proved lost by " + lost.provedBy() : SolverRun.UNSETTLED;
        return new SolverRun(name, seed, strategy, seconds, work.ticks(), work.nodes());
    }
}
