package dev.levelproof.judge.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks into, and passes on, what another thread or a library has caught. */
public final class Failures {
    public static final String MEMORY_ADVICE = "allow more, as with JAVA_OPTS=-Xmx4g";

    private Failures() {}

    /** Whether the failure passes a test, or a cause or suppressed failure of it does, at any depth. */
    public static boolean involves(Throwable failure, Predicate<Throwable> test) {
        List<Throwable> seen = new ArrayList<>(List.of(failure));
        for (int i = 0; i < seen.size(); i++) {
            Throwable each = seen.get(i);
            Stream.concat(Stream.ofNullable(each.getCause()), Arrays.stream(each.getSuppressed()))
                    .filter(inner -> !seen.contains(inner))
                    .forEach(seen::add);
        }
        return seen.stream().anyMatch(test);
    }

    /** Libraries and other threads wrap an {@link OutOfMemoryError} in exceptions of their own. */
    public static boolean isOutOfMemory(Throwable failure) {
        return involves(failure, OutOfMemoryError.class::isInstance);
    }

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
