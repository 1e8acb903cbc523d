package dev.levelproof.store;

import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Tries;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.rule.SharedRules;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the cache.
 *
 * @param key stands for all that the outcome depends on but the budget
 * @param settled whether a larger budget could add nothing
 * @param judgedIn the run that worked it out
 * @param seconds how long that run spent on it
 * @param tries all the searches of the level, up to this one
 */
public record CachedOutcome(
        Digest key, Outcome outcome, boolean settled, Budget budget, long judgedIn, double seconds, Tries tries) {

    /** The heap differs a little between machines that are meant to be alike, which is no reason to search again. */
    private static final double MORE_MEMORY = 1.25;

    /** A search is starved if it did less than one part in so many of the work that its time stands for. */
    private static final int STARVED = 5;

    /** The start of a search may go on loading and compiling code, and on rating the level. */
    private static final double WARM_UP_SECONDS = 1;

    /** The entry of a single search. */
    public CachedOutcome(Digest key, Outcome outcome, boolean settled, Budget budget, long judgedIn, double seconds) {
        this(key, outcome, settled, budget, judgedIn, seconds, Tries.of(outcome, seconds));
    }

    /**
     * A larger budget can change an unknown level, a solution, par or need on which the whole budget went without a
     * proof, and an outcome whose rating, start rules or explanation the time limit cut short.
     */
    public static CachedOutcome of(
            Digest key, Outcome outcome, Optimize optimize, Budget budget, long judgedIn, double seconds) {
        Solution solution = outcome.solution();
        Duration timeLimit = budget.timeLimit();
        boolean outOfTime = timeLimit != null && seconds >= timeLimit.toNanos() / 1e9;
        boolean settled = solution == null
                ? outcome.verdict() != Verdict.UNKNOWN
                        && !(outOfTime && outcome.verdict().isLost())
                : solution.isFinal(optimize)
                        && outcome.parBounds().stream().allMatch(LengthBounds::isExact)
                        && outcome.findings().stream()
                                .noneMatch(finding -> finding.rule().equals(SharedRules.UNVERIFIED_NEEDS.id()))
                        && !(outOfTime && outcome.difficulty() == null);
        return new CachedOutcome(
                key, outcome, settled, reallyHad(budget, outcome.progress(), seconds), judgedIn, seconds);
    }

    /** A starved search has had only the time that its work is worth. */
    private static Budget reallyHad(Budget allowed, @Nullable SearchProgress progress, double seconds) {
        Duration limit = allowed.timeLimit();
        if (limit == null || progress == null || progress.effort() >= allowed.effort()) {
            return allowed;
        }
        long due = Budget.effortIn(Math.min(limit.toNanos() / 1e9, seconds - WARM_UP_SECONDS));
        return progress.effort() < due / STARVED
                ? new Budget(
                        Duration.ofSeconds(progress.effort()).dividedBy(Budget.effortIn(1)),
                        allowed.effort(),
                        allowed.memoryBytes())
                : allowed;
    }

    /** This entry and a later search as one. It has the later one's budget, and whichever outcome says more. */
    CachedOutcome followedBy(CachedOutcome later, Tries all) {
        return new CachedOutcome(
                key,
                better(later.outcome, later.outcome),
                later.settled,
                later.budget,
                later.judgedIn,
                later.seconds,
                all);
    }

    /** This entry and a retry as one. It keeps the budget of the ordinary search, for which it goes on answering. */
    public CachedOutcome afterRetry(CachedOutcome retry, int seed) {
        boolean decided = outcome.verdict() != Verdict.UNKNOWN;
        Tries sum = tries.plus(retry.tries);
        return new CachedOutcome(
                key,
                decided ? outcome : better(retry.outcome, outcome),
                decided ? settled : retry.settled,
                budget,
                retry.judgedIn,
                retry.seconds + (judgedIn == retry.judgedIn ? seconds : 0),
                // Tries that run side by side end in any order.
                new Tries(Math.max(tries.count(), seed + 1), sum.seconds(), sum.effort()));
    }

    /** If neither has a verdict, the findings are those of the ordinary search, whose limits the user can raise. */
    private Outcome better(Outcome later, Outcome ordinary) {
        if (later.verdict() != Verdict.UNKNOWN) {
            return later;
        }
        if (outcome.verdict() != Verdict.UNKNOWN) {
            return outcome;
        }
        SearchProgress before = outcome.progress();
        SearchProgress now = later.progress();
        return ordinary.withProgress(
                before != null && (now == null || before.reached() > now.reached()) ? before : now);
    }

    CachedOutcome asWorkOf(long runId) {
        return new CachedOutcome(key, outcome, settled, budget, runId, seconds, tries);
    }

    /** As {@link #answers}, whatever time the search had. */
    public boolean answersButForTime(Budget offered) {
        return answers(new Budget(budget.timeLimit(), offered.effort(), offered.memoryBytes()));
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
