package dev.levelproof.level.engine;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import java.util.function.BooleanSupplier;

/**
 * How to judge a level.
 *
 * @param rate whether to work out the difficulty, and to explain a lost level
 * @param cancelled turns true when the run is stopping. Searches are never interrupted: that would close H2's file.
 * @param seed 0 for a level's first search, and 1, 2, 3 for its retries, each of which should take other paths
 */
public record SolveOptions(
        Budget budget, Optimize optimize, boolean rate, SpareCores spareCores, BooleanSupplier cancelled, int seed) {

    /** Options for a level's first search. */
    public SolveOptions(
            Budget budget, Optimize optimize, boolean rate, SpareCores spareCores, BooleanSupplier cancelled) {
        this(budget, optimize, rate, spareCores, cancelled, 0);
    }

    /** Options for a level that is judged on the calling thread alone. */
    public static SolveOptions of(Budget budget, Optimize optimize) {
        return new SolveOptions(budget, optimize, true, SpareCores.NONE, () -> false);
    }

    /** The same options for another try. */
    public SolveOptions retry(Budget allowed, int newSeed) {
        return new SolveOptions(allowed, optimize, rate, spareCores, cancelled, newSeed);
    }

    /** Starts the clock for one level. */
    public Meter startMeter() {
        return new Meter(budget, cancelled);
    }
}
