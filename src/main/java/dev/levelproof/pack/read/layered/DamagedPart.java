package dev.levelproof.pack.read.layered;

import java.io.IOException;

/** Something in a level that breaks its editor's format, or refers to a file that cannot be read. */
public final class DamagedPart extends IOException {
    private static final long serialVersionUID = 1L;

    private final int line;

    public DamagedPart(int line, String message) {
        super(message);
        this.line = line;
    }

    public int line() {
        return line;
    }
}
