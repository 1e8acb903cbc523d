package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import java.util.function.Predicate;

/**
 * Tries to refute, by a {@link PlainSearch}, what an outcome claims and no replay can show: that a map is lost, or that
 * no plan beats a lower bound. A search that runs out of effort refutes nothing.
 */
final class BombSecondOpinion {
    /** Enough for one dive to a win on a map of a usual game's size. */
    private static final int EFFORT_IF_LOST = 200_000;

    /** Every solved map pays this, and no small effort could search a map of that size fully. */
    private static final int EFFORT_FOR_A_BOUND = 20_000;

    private BombSecondOpinion() {}

    /** Throws if the outcome is refuted, which makes it an internal fault and keeps it out of the cache. */
    static void confirm(BombMap map, Outcome outcome) {
        Verdict verdict = outcome.verdict();
        if (verdict == Verdict.DEAD_START && fromEveryStart(map, EFFORT_IF_LOST, PlainSearch::canBegin)) {
            throw new IllegalStateException("a plain search finds a useful first bomb on a map judged " + verdict);
        }
        if (verdict == Verdict.UNSOLVABLE && winsWithin(map, map.terms().bombs(), EFFORT_IF_LOST)) {
            throw new IllegalStateException("a plain search wins a map judged " + verdict);
        }
        if (outcome.solution() instanceof Solution.Plan plan
                && plan.lowerBound() > 0
                && winsWithin(map, plan.lowerBound() - 1, EFFORT_FOR_A_BOUND)) {
            throw new IllegalStateException(
                    "a plain search beats the lower bound of " + Unit.BOMBS.count(plan.lowerBound()));
        }
    }

    private static boolean winsWithin(BombMap map, int bombs, int effort) {
        return fromEveryStart(map, effort, search -> search.winsWithin(bombs));
    }

    private static boolean fromEveryStart(BombMap map, int effort, Predicate<PlainSearch> test) {
        return map.fromEachStart().stream()
                .map(start -> new PlainSearch(start, effort))
                .allMatch(test);
    }
}
