package dev.levelproof.judge.policy;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A level as others are compared with it. One of another shard is rated only when that is needed. */
final class Neighbour {
    /** For rating another shard's level. One that gets no rating within this is nobody's easy or hard neighbour. */
    private static final SolveOptions GLANCE = SolveOptions.of(Budget.ofEffort(200_000), Optimize.AUTO);

    private final Level level;
    private @Nullable Outcome outcome;

    /** The outcome is null for a level of another shard. */
    Neighbour(Level level, @Nullable Outcome outcome) {
        this.level = level;
        this.outcome = outcome;
    }

    Level level() {
        return level;
    }

    /** Whether {@link #outcome} needs no search. */
    boolean isJudged() {
        return outcome != null;
    }

    Outcome outcome() {
        if (outcome == null) {
            try {
                outcome = Judge.judge(level, GLANCE).outcome();
            } catch (LevelFault e) {
                // The shard that owns the level reports the fault.
                outcome = Outcome.of(Verdict.UNKNOWN, List.of());
            }
        }
        return outcome;
    }
}
