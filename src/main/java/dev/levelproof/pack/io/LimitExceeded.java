package dev.levelproof.pack.io;

import java.io.IOException;

/** Input that is past one of the {@link Limits}. The message names the limit, in words for the user. */
public final class LimitExceeded extends IOException {
    private static final long serialVersionUID = 1L;

    public LimitExceeded(String message) {
        super(message);
    }
}
