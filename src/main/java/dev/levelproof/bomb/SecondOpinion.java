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
final class SecondOpinion {
    private SecondOpinion() {}

    /** Throws if the outcome is refuted, which makes it an internal fault and keeps it out of the cache. */
    static void confirm(BombMap map, Outcome outcome) {
        Verdict verdict = outcome.verdict();
        if (verdict == Verdict.DEAD_START && fromEveryStart(map, PlainSearch::canBegin)) {
            throw new IllegalStateException("a plain search finds a useful first bomb on a map judged " + verdict);
        }
        if (verdict == Verdict.UNSOLVABLE && winsWithin(map, map.terms().bombs())) {
            throw new IllegalStateException("a plain search wins a map judged " + verdict);
        }
        if (outcome.solution() instanceof Solution.Plan plan
                && plan.lowerBound() > 0
                && winsWithin(map, plan.lowerBound() - 1)) {
            throw new IllegalStateException(
                    "a plain search beats the lower bound of " + Unit.BOMBS.count(plan.lowerBound()));
        }
    }

    private static boolean winsWithin(BombMap map, int bombs) {
        return fromEveryStart(map, search -> search.winsWithin(bombs));
    }

    private static boolean fromEveryStart(BombMap map, Predicate<PlainSearch> test) {
        return map.fromEachStart().stream().map(PlainSearch::new).allMatch(test);
    }
}
