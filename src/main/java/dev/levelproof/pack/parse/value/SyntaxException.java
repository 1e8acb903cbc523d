package dev.levelproof.pack.parse.value;

import java.io.IOException;

/** Text that breaks the rules of its format, as opposed to bytes that could not be read. */
public final class SyntaxException extends IOException {
    private static final long serialVersionUID = 1L;

    public SyntaxException(String format, int line, String problem) {
        super("the " + format + " is damaged on line " + line + ": " + problem);
    }
}
