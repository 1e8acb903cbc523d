package dev.levelproof.sokoban.plain;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.sokoban.board.Drawing;

/**
 * Holds a lost verdict or an optimum against an {@link UnprunedSearch}. Its effort is small and fixed, so it settles
 * small levels and short solutions, and has nothing to say on others. It is not charged to the level's budget.
 */
public final class SecondOpinion {
    /** In cells, of which each position costs a board: some 700 positions on a board of 10 by 10. */
    private static final int EFFORT = 100_000;

    /** Nearly every small classic level gets an optimum unasked, and the full effort would double its cost. */
    private static final int EFFORT_FOR_ROUTINE_OPTIMUM = 2_000;

    private SecondOpinion() {}

    /**
     * Checks what an outcome claims about a playable level.
     *
     * @throws IllegalStateException if there is a solution that the outcome rules out
     */
    public static void check(Drawing drawing, Outcome outcome, Optimize optimize) {
        Solution solution = outcome.solution();
        if (outcome.verdict().isLost()) {
            contradict("is " + outcome.verdict(), new UnprunedSearch(drawing, Unit.PUSHES), Integer.MAX_VALUE, EFFORT);
        } else if (solution != null) {
            boolean routine = optimize == Optimize.AUTO && drawing.playsAsClassic();
            checkOptimum(drawing, solution, routine ? EFFORT_FOR_ROUTINE_OPTIMUM : EFFORT);
        }
    }

    /** Checks what a solution claims about shorter ones. Every proved bound on a par comes from such a claim. */
    public static void checkOptimum(Drawing drawing, Solution solution) {
        checkOptimum(drawing, solution, EFFORT);
    }

    private static void checkOptimum(Drawing drawing, Solution solution, int effort) {
        Unit unit = solution instanceof Solution.Moves moves && moves.bounds() != null
                ? moves.bounds().unit()
                : solution.optimal();
        if (unit != null) {
            int length = solution.lowerBound(unit);
            contradict("needs " + unit.count(length), new UnprunedSearch(drawing, unit), length, effort);
        }
    }

    private static void contradict(String claim, UnprunedSearch search, int below, int effort) {
        search.shortestBelow(below, effort).ifPresent(length -> {
            throw new IllegalStateException(
                    "The solver says that the level " + claim + ", but a search that prunes nothing wins it in "
                            + search.unit().count(length));
        });
    }
}
