package dev.levelproof.pack;

import java.io.IOException;

/** Input that is past one of the {@link Limits}. The message names the limit, in words for the user. */
final class LimitExceeded extends IOException {
    private static final long serialVersionUID = 1L;

    LimitExceeded(String message) {
        super(message);
    }
}
