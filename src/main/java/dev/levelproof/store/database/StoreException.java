package dev.levelproof.store.database;

import org.jspecify.annotations.Nullable;

/** A problem with the database that its user can put right. The message is one line, and says how. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean temporary;

    public StoreException(String message) {
        this(message, null);
    }

    public StoreException(String message, @Nullable Throwable cause) {
        this(message, cause, false);
    }

    StoreException(String message, @Nullable Throwable cause, boolean temporary) {
        super(message, cause);
        this.temporary = temporary;
    }

    /** Whether it may pass by itself, as when a server restarts. */
    public boolean isTemporary() {
        return temporary;
    }
}
