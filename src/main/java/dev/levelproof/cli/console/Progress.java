package dev.levelproof.cli.console;

import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.report.Text;
import java.io.PrintStream;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The progress bar: the last line of a terminal, once a run has lasted long enough to need it. Thread-safe. */
public final class Progress implements ProgressListener {
    private static final long DELAY_MILLIS = 400;
    private static final long PERIOD_MILLIS = 100;
    private static final int BAR_WIDTH = 24;
    private static final String ERASE_LINE = "\r\033[K";
    // A line that wrapped in a narrow window could not be erased.
    private static final String WRAP_OFF = "\033[?7l";
    private static final String WRAP_ON = "\033[?7h";

    private final PrintStream err;
    private boolean enabled;
    private @Nullable Timer timer;
    private long startNanos;
    private long done;
    private long total;
    private boolean drawn;
    private boolean lineIsFree = true;

    Progress(PrintStream err, boolean enabled) {
        this.err = err;
        this.enabled = enabled;
    }

    private synchronized boolean isEnabled() {
        return enabled;
    }

    @Override
    public synchronized void remaining(long levels) {
        total(done + levels);
    }

    /** Says how many levels there are in all. Until then the bar only counts. */
    public synchronized void total(long levels) {
        total = levels;
        start();
    }

    @Override
    public synchronized void advance(long levels) {
        done += levels;
        start();
    }

    /** Gives a long run's bar its total, from a count that starts only once the run has lasted a second. */
    public void countLater(LongSupplier count) {
        if (isEnabled()) {
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(() -> {
                long levels = count.getAsLong();
                if (levels > 0) {
                    total(levels);
                }
            });
        }
    }

    /** Removes the bar for good. */
    public synchronized void close() {
        enabled = false;
        erase(true);
        if (timer != null) {
            timer.cancel();
        }
    }

    /**
     * Makes way for other output; the caller holds this object's lock until that is written.
     *
     * @param endsLine whether the bar may come back after it
     */
    synchronized void erase(boolean endsLine) {
        if (drawn) {
            err.print(ERASE_LINE);
            drawn = false;
        }
        lineIsFree = endsLine;
    }

    static String line(long done, long total, double seconds) {
        String counts = Text.count(done, "level");
        String left = "";
        if (total > 0) {
            int filled = (int) (BAR_WIDTH * Math.min(done, total) / total);
            String bar = ("=".repeat(filled) + ">" + " ".repeat(BAR_WIDTH)).substring(0, BAR_WIDTH);
            counts = "[" + bar + "] " + Text.grouped(done) + "/" + Text.grouped(total);
            left = done > 0 && done < total && seconds >= 3
                    ? ", " + clock(seconds * (total - done) / done) + " left"
                    : "";
        }
        long rate = (long) (done / seconds);
        return "Judging " + counts + "  " + clock(seconds) + left
                + (rate >= 10 ? ", " + Text.grouped(rate) + "/s" : "");
    }

    private static String clock(double seconds) {
        return seconds < 60 ? (long) seconds + "s" : Text.duration(seconds);
    }

    private void start() {
        if (!enabled || timer != null) {
            return;
        }
        startNanos = System.nanoTime();
        timer = new Timer("progress", true);
        TimerTask redraw = new TimerTask() {
            @Override
            public void run() {
                draw();
            }
        };
        timer.schedule(redraw, DELAY_MILLIS, PERIOD_MILLIS);
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    private synchronized void draw() {
        if (enabled && lineIsFree) {
            String line = line(done, total, (System.nanoTime() - startNanos) / 1e9);
            err.print("\r" + WRAP_OFF + line + "\033[K" + WRAP_ON);
            drawn = true;
        }
    }
}
