package dev.levelproof.puzzlescript;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Estimates a level's difficulty from how much a search has to see, and how much a solution has to do. The weights
 * are not fitted to players, and every score says so.
 */
final class SearchRating {
    /** The search is one of its own, so that the score depends on neither the clock nor a stored solution. */
    private static final long EFFORT = 50_000;

    private static final Scale STATES = new Scale("positions searched", 60, 30_000);
    private static final Scale EVENTS = new Scale("moves that do more than walk", 25, 100);
    private static final Scale MOVES = new Scale("moves", 15, 300);

    /** Gives points by the logarithm of a figure, and all of them from {@code full} on. */
    private record Scale(String name, double points, double full) {
        Difficulty.Factor of(double value, boolean beyond) {
            double share = beyond ? 1 : Math.min(1, StrictMath.log(Math.max(1, value)) / StrictMath.log(full));
            return new Difficulty.Factor(name, value, Math.round(10 * points * share * share) / 10.0);
        }
    }

    private SearchRating() {}

    /** Null if the run was cancelled. */
    static @Nullable Difficulty of(ScriptedLevel level, SceneAnswer.Solved best, SolveOptions options) {
        Budget budget = new Budget(null, EFFORT, options.budget().memoryBytes());
        SceneAnswer probe = level.game()
                .solve(
                        level.scene(),
                        List.of(),
                        new SolveOptions(budget, Optimize.NONE, false, SpareCores.NONE, options.cancelled()));
        if (options.cancelled().getAsBoolean()) {
            return null;
        }
        Difficulty.Factor searched = probe instanceof SceneAnswer.Solved solved
                ? STATES.of((double) solved.measures().statesToSolve(), false)
                : STATES.of((double) ((SceneAnswer.Unknown) probe).measures().states(), true);
        List<Difficulty.Factor> factors = Stream.of(
                        searched,
                        EVENTS.of(best.measures().events(), false),
                        MOVES.of(best.moves().length(), false))
                .sorted(Comparator.comparingDouble(Difficulty.Factor::points).reversed())
                .toList();
        double score = factors.stream().mapToDouble(Difficulty.Factor::points).sum();
        return new Difficulty(Math.round(10 * score) / 10.0, factors).ofVariant();
    }
}
