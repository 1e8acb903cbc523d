package dev.levelproof.workflow;

import dev.levelproof.judge.Judge;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;

/** What the commands that need not solve make of the faults that were found while a level was read. */
public final class ReadFaults {
    private static final SolveOptions NO_SEARCH = SolveOptions.of(Budget.ofEffort(1), Optimize.NONE);

    private ReadFaults() {}

    /** Whether the level has such faults, and its {@code Expect:} note says so. */
    public static boolean areExpected(Level level) {
        return !level.faults().isEmpty()
                && Judge.judge(level, NO_SEARCH).findings().stream()
                        .anyMatch(finding -> finding.excuse() == Finding.Excuse.EXPECTED);
    }
}
