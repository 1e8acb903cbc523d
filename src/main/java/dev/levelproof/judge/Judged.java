package dev.levelproof.judge;

import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link JudgePool} made of a level: an outcome or a fault, never both.
 *
 * @param ticket the number that the level was submitted with
 */
public record Judged(
        long ticket,
        Level level,
        @Nullable Outcome outcome,
        @Nullable LevelFault fault,
        double seconds) {

    /**
     * The reviewed result.
     *
     * @throws LevelFault if Levelproof failed on this level, then or now
     */
    public Result result() {
        if (fault != null) {
            throw fault;
        }
        return Judge.review(level, Objects.requireNonNull(outcome), false, seconds);
    }
}
