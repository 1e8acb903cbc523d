package dev.levelproof.judge.loop;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;

/** Compares the processor time that the calling thread has had with the time that has passed. */
final class ThreadClock {
    /** A thread is starved if it ran for less than one part in so many of the time, leaving out the first second. */
    private static final int STARVED = 5;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final long start = System.nanoTime();
    private final long startOfThread = threads.getCurrentThreadCpuTime();

    boolean wasStarved() {
        long passed = System.nanoTime() - start - TimeUnit.SECONDS.toNanos(1);
        return threads.getCurrentThreadCpuTime() - startOfThread < passed / STARVED;
    }
}
