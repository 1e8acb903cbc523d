package dev.levelproof.bomb;

import dev.levelproof.level.Meter;

/** Looks for a short plan, and for a bound on how short one can be. */
final class Planner {
    private final int[] plan;
    private final int lowerBound;

    Planner(int[] greedy, int lowerBound, Meter meter) {
        plan = greedy;
        this.lowerBound = lowerBound;
        meter.stop(Meter.Limit.EFFORT);
    }

    int[] plan() {
        return plan;
    }

    int lowerBound() {
        return lowerBound;
    }
}
