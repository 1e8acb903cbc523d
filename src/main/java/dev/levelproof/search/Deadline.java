package dev.levelproof.search;

import dev.levelproof.level.budget.Meter;
import java.util.function.BooleanSupplier;

/**
 * A level's time limit, for loops that are charged no effort or are charged only once they end. It changes no result:
 * the work either finishes as it always does, or is abandoned.
 */
public final class Deadline {
    public static final Deadline NONE = new Deadline(() -> false);

    /** A pass over fewer words takes too little time to be worth a look at the clock. */
    private static final int FEWEST_WORDS_TIMED = 32;

    private final BooleanSupplier passed;

    private Deadline(BooleanSupplier passed) {
        this.passed = passed;
    }

    public static Deadline of(Meter meter) {
        return new Deadline(meter::isOutOfTime);
    }

    /** Throws {@link Work.Spent} if the time is up or the run is stopping. */
    public void check() {
        if (passed.getAsBoolean()) {
            throw new Work.Spent(Meter.Limit.TIME);
        }
    }

    /** To be called before each of many passes over a board of so many words. On a small board it does nothing. */
    public void checkBeforePass(int words) {
        if (words >= FEWEST_WORDS_TIMED) {
            check();
        }
    }
}
