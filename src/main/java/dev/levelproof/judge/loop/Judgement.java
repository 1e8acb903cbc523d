package dev.levelproof.judge.loop;

import dev.levelproof.judge.Judge;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Tries;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import org.jspecify.annotations.Nullable;

/**
 * An outcome, and how it was come by.
 *
 * @param budget what the search was allowed
 * @param seconds how long it took
 * @param cachedBy the run that put it into the cache, or null if it has just been worked out
 * @param tries all the searches of the level, where a cache counts them
 */
public record Judgement(
        Outcome outcome,
        Budget budget,
        double seconds,
        @Nullable Long cachedBy,
        @Nullable Tries tries) {
    /** Of a search that has just ended. */
    public Judgement(Outcome outcome, Budget budget, double seconds) {
        this(outcome, budget, seconds, null, null);
    }

    static Judgement of(Level level, SolveOptions options) {
        long start = System.nanoTime();
        Outcome outcome = Judge.solve(level, options);
        return new Judgement(outcome, options.budget(), (System.nanoTime() - start) / 1e9);
    }
}
