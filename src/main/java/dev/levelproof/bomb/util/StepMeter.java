package dev.levelproof.bomb.util;

import dev.levelproof.level.budget.Meter;

/** Counts small steps of about a nanosecond each against a {@link Meter}, whose units are a thousand of them. */
public final class StepMeter {
    private static final int STEPS_PER_UNIT = 1000;

    private final Meter meter;
    private long unpaid;

    public StepMeter(Meter meter) {
        this.meter = meter;
    }

    public void add(long steps) {
        unpaid += steps;
    }

    /** A node is a branch of the branch and cut, or an attempt of the local search. */
    public void countNode() {
        meter.countNode();
    }

    /** Pays for the steps so far, and tells whether the budget allows more. */
    public boolean mayGoOn() {
        long units = unpaid / STEPS_PER_UNIT;
        unpaid %= STEPS_PER_UNIT;
        return meter.spend(units);
    }

    /** The meter's units so far. */
    public long spent() {
        return meter.spent() + unpaid / STEPS_PER_UNIT;
    }
}
