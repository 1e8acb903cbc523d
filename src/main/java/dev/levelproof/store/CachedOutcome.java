package dev.levelproof.store;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Verdict;
import java.time.Duration;

/**
 * An entry of the cache.
 *
 * @param key stands for all that the outcome depends on but the budget
 * @param settled whether a larger budget could add nothing
 * @param judgedIn the run that worked it out
 * @param seconds how long that took
 */
public record CachedOutcome(
        Digest key, Outcome outcome, boolean settled, Budget budget, long judgedIn, double seconds) {

    /** The heap differs a little between machines that are meant to be alike, which is no reason to search again. */
    private static final double MORE_MEMORY = 1.25;

    /**
     * A larger budget can change an unknown level, a solution on which the whole budget went without a proof, and an
     * outcome whose rating, start rules or explanation the time limit cut short.
     */
    public static CachedOutcome of(
            Digest key, Outcome outcome, Optimize optimize, Budget budget, long judgedIn, double seconds) {
        Solution solution = outcome.solution();
        Duration timeLimit = budget.timeLimit();
        boolean outOfTime = timeLimit != null && seconds >= timeLimit.toNanos() / 1e9;
        boolean settled = solution == null
                ? outcome.verdict() != Verdict.UNKNOWN
                        && !(outOfTime && outcome.verdict().isLost())
                : solution.isFinal(optimize) && !(outOfTime && outcome.difficulty() == null);
        return new CachedOutcome(key, outcome, settled, budget, judgedIn, seconds);
    }

    /** Whether a search with this budget would have nothing to add. */
    boolean answers(Budget offered) {
        Duration had = budget.timeLimit();
        Duration has = offered.timeLimit();
        boolean moreTime = had != null && (has == null || has.toMillis() > had.toMillis());
        boolean moreEffort = offered.effort() > budget.effort();
        boolean moreMemory = offered.memoryBytes() > MORE_MEMORY * budget.memoryBytes();
        return settled || !(moreTime || moreEffort || moreMemory);
    }

    /** Orders entries of one key: what is settled, then any verdict, then none. */
    int worth() {
        return settled ? 2 : outcome.verdict() != Verdict.UNKNOWN ? 1 : 0;
    }
}
