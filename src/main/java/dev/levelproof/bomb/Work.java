package dev.levelproof.bomb;

import dev.levelproof.level.Meter;

/** Counts small steps of about a nanosecond each against a {@link Meter}, whose units are a thousand of them. */
final class Work {
    private static final int STEPS_PER_UNIT = 1000;

    private final Meter meter;
    private long unpaid;

    Work(Meter meter) {
        this.meter = meter;
    }

    void add(long steps) {
        unpaid += steps;
    }

    /** A node is a branch of the branch and cut, or an attempt of the local search. */
    void countNode() {
        meter.countNode();
    }

    /** Pays for the steps so far, and tells whether the budget allows more. */
    boolean mayGoOn() {
        long units = unpaid / STEPS_PER_UNIT;
        unpaid %= STEPS_PER_UNIT;
        return meter.spend(units);
    }

    /** The meter's units so far. */
    long spent() {
        return meter.spent() + unpaid / STEPS_PER_UNIT;
    }
}
