package dev.levelproof.pack.parse.value;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.io.IOException;
import java.io.Reader;

/** Stops a parser before it gathers one value without end. */
final class Metered extends Reader {
    private final Reader in;
    private final String what;
    private long chars;

    Metered(Reader in, String what) {
        this.in = in;
        this.what = what;
    }

    /** Starts the count for the next value. */
    void restart() {
        chars = 0;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        chars += count;
        if (chars > Limits.CHARS_BETWEEN_BOARDS) {
            throw new LimitExceeded(what + " may have " + Limits.CHARS_BETWEEN_BOARDS + " characters at most");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
