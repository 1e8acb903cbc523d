package dev.levelproof.cli.console;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** While it is open, Ctrl-C and SIGTERM ask the job to stop, and the JVM waits for that before it exits. */
public final class StopSignal implements AutoCloseable {
    /** A job that needs longer is cut off, which is as safe as kill -9. */
    private static final int PATIENCE_SECONDS = 8;

    private final Thread hook = new Thread(this::stopAndWait, "stop");
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Console console;
    private final String aftermath;
    private volatile boolean raised;

    /** The user is told the {@code aftermath} of a stop. */
    public StopSignal(Console console, String aftermath) {
        this.aftermath = aftermath;
        this.console = console;
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            awaitExit();
        }
    }

    public boolean isRaised() {
        return raised;
    }

    private void stopAndWait() {
        raised = true;
        try {
            boolean inTime = stopped.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            console.message((inTime ? "Stopped" : "Cut off") + "; " + aftermath + ".");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        stopped.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            awaitExit();
        }
    }

    /** The signal's exit code must stand, so this thread may not go on to give its own. */
    private static void awaitExit() {
        while (true) {
            LockSupport.park();
        }
    }
}
