package dev.levelproof.store;

import org.jspecify.annotations.Nullable;

/** A problem with the database that its user can mend. The message is one line, and says how. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StoreException(String message) {
        super(message);
    }

    public StoreException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
