package dev.levelproof.pack.io;

import java.io.IOException;

/** Text in which Git has left both sides of a merge. */
public final class MergeConflict extends IOException {
    private static final long serialVersionUID = 1L;

    private final int line;

    MergeConflict(int line) {
        super("line " + line + " starts a merge conflict; resolve it");
        this.line = line;
    }

    public int line() {
        return line;
    }
}
