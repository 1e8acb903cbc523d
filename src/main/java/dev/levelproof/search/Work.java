package dev.levelproof.search;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * What one thread's search has spent, in ticks of about a nanosecond and in bytes. Ticks are counted, never timed, so
 * a search does the same on any machine. When the budget is spent, the call that notices throws {@link Spent}; no
 * loop has to pass that news up by hand.
 */
public final class Work {
    public static final long TICKS_PER_UNIT = 1000;
    public static final long MILLISECOND = 1_000_000;

    private static final long TICKS_BETWEEN_REPORTS = 32 * TICKS_PER_UNIT;

    private static final boolean AUDIT = Boolean.getBoolean("levelproof.audit");
    private static final boolean CALIBRATE = Boolean.getBoolean("levelproof.calibrate");
    private static final int LONGEST_TABLE = 1 << 30;

    private final Meter meter;
    private final boolean audits;
    private final long memoryLimit;
    private final Map<Price, Long> ticksByPrice = CALIBRATE ? new HashMap<>() : Map.of();
    private long ticks;
    private long reported;
    private long bytes;

    /** Unwinds a search whose budget is spent. It is caught where the search began, so it needs no stack trace. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final Meter.Limit limit;

        public Spent(Meter.Limit limit) {
            super(limit.name(), null, false, false);
            this.limit = limit;
        }

        public Meter.Limit limit() {
            return limit;
        }
    }

    public Work(Meter meter) {
        this(meter, AUDIT);
    }

    public Work(Meter meter, boolean audits) {
        this.audits = audits;
        this.meter = meter;
        this.memoryLimit = meter.budget().memoryBytes();
    }

    /** For work that is bounded by the size of the board. */
    public static Work unlimited() {
        return new Work(new Meter(new Budget(null, Budget.UNLIMITED, Long.MAX_VALUE)));
    }

    public void spend(Price price) {
        spend(price, 0);
    }

    public void spend(Price price, long size) {
        spend(charge(price, size));
    }

    /** For an operation that grows with two sizes. */
    public void spend(Price first, long firstSize, Price second, long secondSize) {
        spend(charge(first, firstSize) + charge(second, secondSize));
    }

    private long charge(Price price, long size) {
        if (CALIBRATE) {
            ticksByPrice.merge(price, price.ticks(size), Long::sum);
        }
        return price.ticks(size);
    }

    public void spend(long moreTicks) {
        ticks += moreTicks;
        if (ticks - reported >= TICKS_BETWEEN_REPORTS) {
            report();
        }
    }

    private void report() {
        long units = (ticks - reported) / TICKS_PER_UNIT;
        reported += units * TICKS_PER_UNIT;
        if (!meter.spend(units)) {
            throw new Spent(Objects.requireNonNull(meter.reached()));
        }
    }

    /** To be called before a table is made or grown. */
    public void claim(long moreBytes) {
        if (moreBytes > memoryLimit - bytes) {
            throw new Spent(Meter.Limit.MEMORY);
        }
        bytes += moreBytes;
    }

    /** To be called when tables are dropped. */
    public void release(long fewerBytes) {
        bytes -= fewerBytes;
    }

    public long[] grow(long[] table, int length) {
        claimTable(Long.BYTES, length);
        release((long) Long.BYTES * table.length);
        return Arrays.copyOf(table, length);
    }

    public int[] grow(int[] table, int length) {
        claimTable(Integer.BYTES, length);
        release((long) Integer.BYTES * table.length);
        return Arrays.copyOf(table, length);
    }

    private void claimTable(long entryBytes, int length) {
        claim(length < 0 || length > LONGEST_TABLE ? Long.MAX_VALUE : entryBytes * length);
    }

    /** Whether searches should check their incremental state at every node. */
    public boolean audits() {
        return audits;
    }

    public void countNode() {
        meter.countNode();
    }

    public long nodes() {
        return meter.nodes();
    }

    public long ticks() {
        return ticks;
    }

    /** The ticks charged at one price; 0 unless the prices are being calibrated. */
    public long ticks(Price price) {
        return ticksByPrice.getOrDefault(price, 0L);
    }

    public long bytes() {
        return bytes;
    }

    public Meter meter() {
        return meter;
    }
}
