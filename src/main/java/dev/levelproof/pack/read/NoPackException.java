package dev.levelproof.pack.read;

import java.io.IOException;

/** A file that is known to hold no levels, and is passed over. The message says what it is instead. */
public final class NoPackException extends IOException {
    private static final long serialVersionUID = 1L;

    public NoPackException(String message) {
        super(message);
    }
}
