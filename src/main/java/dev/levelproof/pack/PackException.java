package dev.levelproof.pack;

/** A path, option or level that cannot be used as given. The message is one line, meant for the user. */
public final class PackException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    PackException(String message) {
        super(message);
    }
}
