package dev.levelproof.level.budget;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Counts the work of one level's search against its {@link Budget}. Only one thread may use it. */
public final class Meter {
    /** Reading the clock costs as much as a small node, so it is read once in this many units. */
    private static final long UNITS_BETWEEN_CLOCK_READS = 200;

    /** What ran out. */
    public enum Limit {
        TIME,
        EFFORT,
        MEMORY
    }

    private final Budget budget;
    private final BooleanSupplier cancelled;
    private final long startNanos = System.nanoTime();
    private final long limitNanos;
    private long spent;
    private long nodes;
    private long nextClockRead;
    private @Nullable Limit reached;

    /** Starts the clock. A search that is cancelled ends as if its time had run out. */
    public Meter(Budget budget, BooleanSupplier cancelled) {
        Duration timeLimit = budget.timeLimit();
        this.budget = budget;
        this.cancelled = cancelled;
        this.limitNanos = timeLimit == null ? Long.MAX_VALUE : timeLimit.toNanos();
    }

    public Meter(Budget budget) {
        this(budget, () -> false);
    }

    /** Records work, and tells whether the search may go on. */
    public boolean spend(long units) {
        spent += units;
        if (reached == null && spent >= budget.effort()) {
            reached = Limit.EFFORT;
        } else if (reached == null && spent >= nextClockRead) {
            nextClockRead = spent + UNITS_BETWEEN_CLOCK_READS;
            reached = isOutOfTime() ? Limit.TIME : null;
        }
        return reached == null;
    }

    /** A meter of its own for one of so many equal parts of the time and effort that are left. */
    public Meter share(int parts) {
        Duration time = budget.timeLimit() == null
                ? null
                : Duration.ofNanos(Math.max(0, limitNanos - (System.nanoTime() - startNanos)) / parts);
        long effort =
                budget.effort() == Budget.UNLIMITED ? Budget.UNLIMITED : Math.max(0, budget.effort() - spent) / parts;
        return new Meter(new Budget(time, effort, budget.memoryBytes()), cancelled);
    }

    /** Reads the clock now. Unlike the other methods, any thread may call it. */
    public boolean isOutOfTime() {
        return System.nanoTime() - startNanos >= limitNanos || cancelled.getAsBoolean();
    }

    /** Ends the search for a reason that the search itself has noticed, and which explains more than any other. */
    public void stop(Limit limit) {
        reached = limit;
    }

    /** What ran out, or {@code null} while the search may go on. */
    public @Nullable Limit reached() {
        return reached;
    }

    public long spent() {
        return spent;
    }

    /** Records that a search has visited one more node. Nodes limit nothing; they show what the effort bought. */
    public void countNode() {
        nodes++;
    }

    public long nodes() {
        return nodes;
    }

    public Budget budget() {
        return budget;
    }
}
