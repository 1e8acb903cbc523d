package dev.levelproof.judge.loop;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Result;

/** Takes what became of each level, in input order. */
@FunctionalInterface
public interface ResultSink {
    void write(Result result);

    /** Unless it is overridden, a level without a verdict ends the run. */
    default void fault(LevelFault fault) {
        throw fault;
    }

    /** Called for a level that is not wanted. */
    default void skip() {}

    /** Called when there is nothing more to hand on for the moment. */
    default void flush() {}
}
