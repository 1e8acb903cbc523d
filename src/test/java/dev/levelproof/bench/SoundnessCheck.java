package dev.levelproof.bench;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.SokobanEngine;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.deadlock.StallChecks;
import dev.levelproof.sokoban.proof.Prover;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Looks for a false proof among levels that are solvable by construction: {@code SoundnessCheck FIRST_SEED COUNT}. The
 * engine solves most of them before the prover's first turn, so the prover also gets each one alone, and all the
 * pruning rules and stall checks get positions along its solution. Exits 1 at the first level that is called lost.
 */
public final class SoundnessCheck {
    /** Height, width and boxes: from cramped to large. The more boxes, the more of them stay on their goals. */
    private static final int[][] SHAPES = {{7, 7, 6}, {7, 9, 10}, {8, 10, 8}, {9, 11, 18}, {12, 14, 14}, {15, 17, 40}};

    private static final long EFFORT = 2_000;
    private static final long PROVER_TICKS = Work.MILLISECOND / 2;
    private static final int ONE_LONG_PROOF_IN = 100;

    private static final int POSITIONS_A_LEVEL = 6;

    private SoundnessCheck() {}

    public static void main(String[] args) {
        long first = Long.parseLong(args[0]);
        SolveOptions options =
                new SolveOptions(Budget.ofEffort(EFFORT), Optimize.NONE, false, SpareCores.NONE, () -> false, 0);
        Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
        for (long seed = first; seed < first + Long.parseLong(args[1]); seed++) {
            int[] shape = SHAPES[(int) (seed % SHAPES.length)];
            PulledLevel level = PulledLevel.random(seed, shape[0], shape[1], shape[2]);
            List<String> rows = level.rows();
            Verdict verdict = new SokobanEngine()
                    .solve(Level.of(Game.SOKOBAN, rows), options)
                    .verdict();
            long ticks =
                    seed / SHAPES.length % ONE_LONG_PROOF_IN == 0 ? ONE_LONG_PROOF_IN * PROVER_TICKS : PROVER_TICKS;
            if (verdict.isLost()
                    || (verdict != Verdict.INVALID
                            && (proverRefutes(rows, (int) seed, ticks) || rulesReject(level, (int) seed)))) {
                System.out.println("Seed " + seed + " is called lost:\n" + String.join("\n", rows));
                System.exit(1);
            }
            verdicts.merge(verdict, 1, Integer::sum);
        }
        System.out.println("None is called lost: " + verdicts);
    }

    private static boolean rulesReject(PulledLevel level, int seed) {
        Board board = Board.of(level.rows());
        Pushes pushes = Pushes.of(board, level.solution());
        Problem forward = Problem.forward(board, Deadline.NONE, Tuning.STANDARD.with(Parameter.CORE_SHARE, 1));
        Problem problem = seed / SHAPES.length % 2 == 0 ? forward : forward.reversed();
        PrunerFactory pruners = new PrunerFactory(problem, Work.unlimited());
        Pruner pruner = pruners.pruner(Pruning.ALL, Guarantee.SOLVABILITY);
        StallChecks checks = new StallChecks(pruners, Parameter.FESS_STALL_SHARE, seed);
        Position position = new Position(problem);
        Bits.copy(problem.origins(), position.boxes);
        for (int i = 0; i < pushes.size(); i++) {
            int push = problem.isForward() ? i : pushes.size() - 1 - i;
            int direction = pushes.direction(push);
            if (problem.isForward()) {
                position.step(pushes.box(push), direction);
            } else {
                position.step(pushes.box(push) + board.step(direction), Board.opposite(direction));
            }
            if (i % (1 + pushes.size() / POSITIONS_A_LEVEL) == 0
                    && (pruner.prunes(position)
                            || checks.proveLost(position, true)
                            || checks.proveLost(position, false))) {
                return true;
            }
        }
        return false;
    }

    private static boolean proverRefutes(List<String> rows, int seed, long ticks) {
        Problem forward = Problem.forward(Board.of(rows));
        Work work = Work.unlimited();
        Prover prover = new Prover(
                new PrunerFactory(forward, work), new PrunerFactory(forward.reversed(), work), List.of(), seed);
        while (work.ticks() < ticks) {
            if (prover.advance() != null) {
                return true;
            }
        }
        return false;
    }
}
