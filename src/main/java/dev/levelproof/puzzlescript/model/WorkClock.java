package dev.levelproof.puzzlescript.model;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;

/**
 * Counts work in ticks of about a nanosecond and charges it to a {@link Meter}. One move can take for ever, so the
 * count is kept deep inside the interpreters, and an exception leads out of them.
 */
public final class WorkClock {
    private static final int TICKS_PER_UNIT = 1_000;
    private static final int TICKS_PER_CHARGE = 50 * TICKS_PER_UNIT;

    /** The budget has run out. Whatever was being played is left in the middle of a turn. */
    public static final class Expired extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Expired() {
            super(null, null, false, false);
        }
    }

    private final Meter meter;
    private long uncharged;

    public WorkClock(Meter meter) {
        this.meter = meter;
    }

    /** A clock that allows so many units of effort. */
    public static WorkClock ofEffort(long effort) {
        return new WorkClock(new Meter(Budget.ofEffort(effort)));
    }

    /** Records work, and throws {@link Expired} if the budget does not cover it. */
    public void tick(long ticks) {
        uncharged += ticks;
        if (uncharged >= TICKS_PER_CHARGE) {
            charge();
        }
    }

    private void charge() {
        long units = uncharged / TICKS_PER_UNIT;
        uncharged %= TICKS_PER_UNIT;
        if (!meter.spend(units)) {
            throw new Expired();
        }
    }

    /** Stops the meter for want of memory, and gives the exception to throw. */
    public Expired outOfMemory() {
        meter.stop(Meter.Limit.MEMORY);
        return new Expired();
    }

    /** The units of effort so far. */
    public long spent() {
        return meter.spent() + uncharged / TICKS_PER_UNIT;
    }
}
