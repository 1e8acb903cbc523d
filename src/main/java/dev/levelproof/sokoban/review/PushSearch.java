package dev.levelproof.sokoban.review;

import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.plain.SecondOpinion;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import dev.levelproof.sokoban.variant.VariantProblem;
import dev.levelproof.sokoban.variant.VariantSolver;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Searches for the fewest pushes, on a level or on edits of it, that share one effort. Each answer is replayed. */
final class PushSearch {
    private static final long MEMORY = 64L << 20;

    private final long effort;
    private final long effortOfEach;
    private final BooleanSupplier cancelled;
    private long spent;

    PushSearch(long effort, long effortOfEach, BooleanSupplier cancelled) {
        this.effort = effort;
        this.effortOfEach = effortOfEach;
        this.cancelled = cancelled;
    }

    long spent() {
        return spent;
    }

    /** Charges the making of a search's tables, and tells whether any effort was left for it. */
    private boolean spend(long units) {
        boolean left = spent < effort && !cancelled.getAsBoolean();
        spent += units;
        return left;
    }

    /**
     * The shortest solution that the effort finds, or null if it finds none.
     *
     * @param enough a solution of so many pushes need not be shortened
     */
    Solution.@Nullable Moves solve(Level level, int enough) {
        Drawing drawing = Drawing.of(level);
        if (!spend(drawing.playersArea().length)) {
            return null;
        }
        Meter meter = startMeter();
        Answer answer = drawing.playsAsClassic()
                ? Solver.solve(Board.of(drawing), meter)
                : VariantSolver.solve(new VariantProblem(drawing, Deadline.of(meter)), new Work(meter));
        Solution.Moves found = answer instanceof Answer.Solved solved ? new Solution.Moves(solved.lurd(), null) : null;
        if (found != null && found.pushes() > enough) {
            found = shorten(drawing, found.lurd(), meter);
        }
        spent += meter.spent();
        return found == null ? null : replayed(level, found);
    }

    /** The solution or a shorter one. */
    Solution.Moves shorten(Level level, String lurd) {
        Drawing drawing = Drawing.of(level);
        if (!spend(drawing.playersArea().length)) {
            return new Solution.Moves(lurd, null);
        }
        Meter meter = startMeter();
        Solution.Moves shorter = shorten(drawing, lurd, meter);
        spent += meter.spent();
        return replayed(level, shorter);
    }

    private static Solution.Moves shorten(Drawing drawing, String lurd, Meter meter) {
        Deadline deadline = Deadline.of(meter);
        Solution.Moves best = drawing.playsAsClassic()
                ? Solver.shorten(Problem.forward(Board.of(drawing), deadline), new Work(meter), lurd, Optimize.PUSHES)
                : VariantSolver.shorten(new VariantProblem(drawing, deadline), new Work(meter), lurd, Optimize.PUSHES);
        SecondOpinion.checkOptimum(drawing, best);
        return best;
    }

    private Meter startMeter() {
        return new Meter(new Budget(null, Math.min(effortOfEach, effort - spent), MEMORY), cancelled);
    }

    static Solution.Moves replayed(Level level, Solution.Moves solution) {
        if (!Replay.confirms(level.rows(), Ruleset.of(level), solution.lurd())) {
            throw new IllegalStateException("The moves " + solution.lurd() + " do not solve " + level.rows());
        }
        return solution;
    }
}
