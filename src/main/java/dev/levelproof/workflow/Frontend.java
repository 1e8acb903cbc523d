package dev.levelproof.workflow;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import java.io.InputStream;
import java.io.Writer;

/** Whoever has started a workflow, and follows it. */
public interface Frontend {
    /** What the path {@code -} reads. */
    InputStream in();

    /** Where results go. */
    Writer out();

    /** One line for the user. Any thread may call this. */
    void message(String line);

    void fault(LevelFault fault);

    ProgressListener progress();

    /** No more levels will be judged. */
    void endProgress();

    /** For a workflow that gives no verdicts, so that a level that could not be read does not pass unnoticed. */
    default void mentionFaults(Level level, String consequence) {
        for (Finding fault : level.faults()) {
            message(level.source().pack() + ":" + level.source().line() + ": " + consequence + ": " + fault.message());
        }
    }
}
