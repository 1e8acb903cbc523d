package dev.levelproof.job;

/** Passes on what another thread, or Spring Batch, has caught. */
final class Failures {
    private Failures() {}

    /** The failure as something to throw. An error is thrown from here. */
    static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
