package dev.levelproof.level;

import java.util.function.BooleanSupplier;

/**
 * How to judge a level.
 *
 * @param rate whether to work out the difficulty, and to explain a lost level
 * @param cancelled turns true when the run is stopping. Searches are never interrupted: that would close H2's file.
 */
public record SolveOptions(
        Budget budget, Optimize optimize, boolean rate, SpareCores spareCores, BooleanSupplier cancelled) {

    /** Options for a level that is judged on the calling thread alone. */
    public static SolveOptions of(Budget budget, Optimize optimize) {
        return new SolveOptions(budget, optimize, true, SpareCores.NONE, () -> false);
    }

    /** Starts the clock for one level. */
    public Meter startMeter() {
        return new Meter(budget, cancelled);
    }
}
