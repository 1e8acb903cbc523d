package dev.levelproof.judge.loop;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An outcome, and how it was come by.
 *
 * @param budget what the search was allowed
 * @param seconds how long it took
 * @param cachedBy the run that put it into the cache, or null if it has just been worked out
 */
public record Judgement(
        Outcome outcome,
        Budget budget,
        double seconds,
        @Nullable Long cachedBy) {
    /**
     * Solves a level on the calling thread.
     *
     * @throws LevelFault if Levelproof itself fails
     */
    public static Judgement of(Level level, SolveOptions options) {
        return timing(options, () -> Judge.solve(level, options));
    }

    static Judgement timing(SolveOptions options, Supplier<Outcome> search) {
        long start = System.nanoTime();
        Outcome outcome = search.get();
        return new Judgement(outcome, options.budget(), (System.nanoTime() - start) / 1e9, null);
    }
}
