package dev.levelproof.judge.engine;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;

/** A fault of Levelproof's own while it judged one level. That level gets no verdict; the others go on. */
public final class LevelFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LevelFault(Level level, Throwable cause) {
        super(describe(level.source(), cause), cause);
    }

    /** A fault in another process, of which only the message is known. */
    public LevelFault(String message) {
        super(message);
    }

    private static String describe(Source source, Throwable cause) {
        return source.pack() + ":" + source.line()
                + (Failures.isOutOfMemory(cause)
                        ? ": memory ran out in level " + source.index() + "; " + Failures.MEMORY_ADVICE
                        : ": internal fault in level " + source.index() + ": " + cause);
    }
}
