package dev.levelproof.sokoban.variant;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import dev.levelproof.sokoban.search.optimize.Reorderer;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import java.util.Objects;

/** The way in to the searches for a level that does not play as a classic one. */
public final class VariantSolver {
    private static final long FIRST_ROUND = 5 * Work.MILLISECOND;

    /** The classic solver starts afresh in each round, so rounds grow fast and it gets most of each. */
    private static final int GROWTH = 3;

    private static final int CLASSIC_SHARES = 3;

    /** What {@link Optimize#AUTO} spends on a shorter solution and its proof. */
    private static final long AUTO_PROOF = 20 * Work.MILLISECOND;

    private VariantSolver() {}

    /** Looks for any solution, or the proof that there is none, on the calling thread. */
    public static Answer solve(VariantProblem variant, Work work) {
        long held = work.bytes();
        try {
            return search(variant, work);
        } catch (Work.Spent spent) {
            work.meter().stop(spent.limit());
            return new Answer.Unknown(0);
        } finally {
            work.release(work.bytes() - held);
        }
    }

    private static Answer search(VariantProblem variant, Work work) {
        PushBound bound = new PushBound(variant, work);
        VariantSearch search = new VariantSearch(variant, bound, Pruning.ALL, work);
        SearchResult result = search.takeTurn(FIRST_ROUND, work);
        if (result instanceof SearchResult.Running) {
            result = playRounds(variant, bound, search, work);
        }
        return result instanceof SearchResult.Found found
                ? new Answer.Solved(new Itinerary(variant).untilWon(found.solution()), search.name())
                : new Answer.Unsolvable(null, search.name());
    }

    /** Returns only once the level is settled. */
    private static SearchResult playRounds(VariantProblem variant, PushBound bound, VariantSearch search, Work work) {
        ClassicAttempts attempts = new ClassicAttempts(variant, bound.distances(), work);
        for (long ticks = FIRST_ROUND; ; ticks *= GROWTH) {
            SearchResult result = attempts.play(CLASSIC_SHARES * ticks);
            if (result instanceof SearchResult.Found found && !new Itinerary(variant).wins(found.solution())) {
                search.follow(found.solution());
                result = SearchResult.RUNNING;
            }
            result = result instanceof SearchResult.Running ? search.takeTurn(ticks, work) : result;
            if (!(result instanceof SearchResult.Running)) {
                return result;
            }
        }
    }

    /** Spends what {@code optimize} allows on a shorter solution, and on the proof that there is none shorter. */
    public static Solution.Moves shorten(VariantProblem variant, Work work, String solution, Optimize optimize) {
        if (optimize == Optimize.NONE || variant.assumptions().containsAll(Assumption.SPARE_GOALS_ALLOWED)) {
            return Solver.shorten(variant.problem(), work, solution, optimize);
        }
        if (optimize != Optimize.MOVES) {
            return searchShorter(variant, work, solution, optimize);
        }
        // The search for the fewest moves may not end, and must not do worse than the default.
        long held = work.bytes();
        String usual = searchShorter(variant, work, solution, Optimize.AUTO).lurd();
        work.release(work.bytes() - held);
        return searchShorter(variant, work, usual.length() < solution.length() ? usual : solution, optimize);
    }

    private static Solution.Moves searchShorter(VariantProblem variant, Work work, String solution, Optimize optimize) {
        Unit unit = optimize == Optimize.MOVES ? Unit.MOVES : Unit.PUSHES;
        Guarantee fewest = unit == Unit.MOVES ? Guarantee.FEWEST_MOVES : Guarantee.FEWEST_PUSHES;
        String best = solution;
        boolean proved = false;
        int lowerBound = 0;
        try {
            best = withShorterWalks(variant, work, best);
            String known = best;
            int length = new Solution.Moves(known, null).length(unit);
            long end = optimize == Optimize.AUTO ? work.ticks() + AUTO_PROOF : Long.MAX_VALUE;
            ShortestSearch search = new ShortestSearch(variant, Pruning.CHEAP, fewest, length, work);
            while (!proved && work.ticks() < end) {
                proved = search.isDone();
                lowerBound = Math.max(lowerBound, search.provedBound());
                best = Objects.requireNonNullElse(search.shorter(), known);
                if (!proved) {
                    search.advance();
                }
            }
            best = unit == Unit.MOVES || best.equals(known) ? best : withShorterWalks(variant, work, best);
        } catch (Work.Spent spent) {
            work.meter().stop(spent.limit());
        } catch (OutOfMemoryError e) {
            // The heap is shared, so it can run out below this search's own cap. The solution still stands.
            work.meter().stop(Meter.Limit.MEMORY);
        }
        return proved || optimize == Optimize.AUTO
                ? new Solution.Moves(best, proved ? unit : null)
                : Solution.Moves.bounded(best, unit, lowerBound);
    }

    /** The solution, or its pushes in an order that takes fewer moves. */
    private static String withShorterWalks(VariantProblem variant, Work work, String solution) {
        Pushes reordered = new Reorderer(variant.board(), variant.pits(), variant.needsExit(), work)
                .reorder(
                        Pushes.of(variant.board(), solution),
                        solution.length(),
                        Reorderer.endOfShare(variant.problem().tuning(), work));
        String lurd = reordered == null ? solution : new Itinerary(variant).untilWon(reordered);
        return lurd.length() < solution.length() ? lurd : solution;
    }
}
