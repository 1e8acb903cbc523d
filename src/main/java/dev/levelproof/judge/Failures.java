package dev.levelproof.judge;

/** Passes on what another thread, or Spring Batch, has caught. */
public final class Failures {
    private Failures() {}

    /** The failure as something to throw. An error is thrown from here. */
    public static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
