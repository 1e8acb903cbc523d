package dev.levelproof.judge.loop;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Result;
import java.util.Optional;

/** What the {@link JudgingLoop} hands out for a level of the input. */
public sealed interface FinishedLevel {
    /** A wanted level. */
    record Judged(LevelTask task, Judgement judgement, Result result) implements FinishedLevel {}

    /** A level that was only compared with the others, such as another shard's. */
    record Skipped() implements FinishedLevel {}

    /** A level that Levelproof failed on. */
    record Failed(LevelFault fault, boolean wanted) implements FinishedLevel {}

    /**
     * Gives a wanted level, and runs {@code skip} for any other.
     *
     * @throws LevelFault if Levelproof failed on the level
     */
    default Optional<Judged> unlessSkipped(Runnable skip) {
        if (this instanceof Judged judged) {
            return Optional.of(judged);
        }
        if (!(this instanceof Failed failed && failed.wanted())) {
            skip.run();
        }
        if (this instanceof Failed failed) {
            throw failed.fault();
        }
        return Optional.empty();
    }
}
