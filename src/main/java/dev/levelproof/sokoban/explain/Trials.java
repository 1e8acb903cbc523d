package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.proof.Prover;
import dev.levelproof.sokoban.proof.Refutation;
import dev.levelproof.sokoban.rules.Checks;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Solves variants of one level out of one allowance of effort. */
final class Trials {
    /** Building a board and its tables is not on the solver's meter. It costs a unit for this many squares. */
    private static final int SQUARES_PER_UNIT = 4;

    private final Meter levelMeter;
    private final long setUpCost;
    private final long allowance;
    private long left;

    /**
     * What a trial has shown, which may be nothing.
     *
     * @param solution replayed
     * @param lost proved
     */
    record Trial(@Nullable String solution, boolean lost) {
        static final Trial LOST = new Trial(null, true);
        static final Trial OPEN = new Trial(null, false);
    }

    Trials(Board board, long allowance, Meter levelMeter) {
        this.levelMeter = levelMeter;
        this.setUpCost = board.size() / SQUARES_PER_UNIT;
        this.allowance = allowance;
        this.left = allowance;
    }

    long allowance() {
        return allowance;
    }

    long left() {
        return left;
    }

    Deadline deadline() {
        return Deadline.of(levelMeter);
    }

    boolean isSpent() {
        return left <= 0 || levelMeter.isOutOfTime();
    }

    boolean isPlayable(EditedLevel variant) {
        left -= setUpCost / 2;
        return Checks.validity(variant.drawing()).isEmpty();
    }

    private Meter start(long effort) {
        Budget budget =
                new Budget(null, Math.min(effort, left), levelMeter.budget().memoryBytes());
        left -= setUpCost;
        return new Meter(budget, levelMeter::isOutOfTime);
    }

    /** What the prover alone finds at fault on a lost board, looking first near the given cells. */
    Optional<Explanation> prove(Board board, List<Cell> suspects, long effort) {
        if (isSpent() || !Prover.suits(board)) {
            return Optional.empty();
        }
        Work work = new Work(start(effort));
        try {
            Problem problem = Problem.forward(board, deadline());
            Prover prover = new Prover(
                    new PrunerFactory(problem, work), new PrunerFactory(problem.reversed(), work), suspects, 0);
            Refutation refutation = null;
            while (refutation == null) {
                refutation = prover.advance();
            }
            return refutation.explanation();
        } catch (Work.Spent spent) {
            return Optional.empty();
        } finally {
            left -= work.meter().spent();
        }
    }

    /** Tries an enclosed level with one player, spending at most the given effort on the search. */
    Trial run(EditedLevel variant, long effort) {
        if (isSpent()) {
            return Trial.OPEN;
        }
        Meter meter = start(effort);
        Board board = Board.of(variant.rows());
        for (Cell box : variant.drawing().find("$")) {
            if (!board.contains(box)) {
                return Trial.LOST;
            }
        }
        Answer answer = Solver.solve(board, meter);
        left -= meter.spent();
        String solution = answer instanceof Answer.Solved solved ? solved.lurd() : null;
        if (solution != null && !Replay.confirms(variant.rows(), solution)) {
            throw new IllegalStateException("The solver's moves do not solve " + variant.rows() + ": " + solution);
        }
        return new Trial(solution, answer instanceof Answer.Unsolvable);
    }
}
