package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.List;

/** Shortens a solution, and proves it shortest where the budget allows. Whenever it is stopped, it has an answer. */
public final class Optimizer {
    private final Problem forward;
    private final Work work;
    private final boolean countsMoves;
    private final List<ExactSearch> searches = new ArrayList<>();
    private final Shortener shortener;
    private boolean proved;
    private int lowerBound;

    private Optimizer(Problem forward, Work work, String first, boolean countsMoves) {
        this.forward = forward;
        this.work = work;
        this.countsMoves = countsMoves;
        shortener = new Shortener(forward, work, first, countsMoves);
    }

    /** The solution or a shorter one, which has not been replayed yet. */
    public static Solution.Moves improve(Problem forward, Work work, String first, Optimize optimize) {
        Optimizer optimizer = new Optimizer(forward, work, first, optimize == Optimize.MOVES);
        try {
            optimizer.run(optimize == Optimize.AUTO);
        } catch (Work.Spent spent) {
            work.meter().stop(spent.limit());
        } catch (OutOfMemoryError e) {
            optimizer.endSearches();
            work.meter().stop(Meter.Limit.MEMORY);
        }
        Unit unit = optimizer.countsMoves ? Unit.MOVES : Unit.PUSHES;
        optimizer.endSearches();
        String best = optimizer.shortener.best();
        return optimizer.proved || optimize == Optimize.AUTO
                ? new Solution.Moves(best, optimizer.proved ? unit : null)
                : Solution.Moves.bounded(best, unit, optimizer.lowerBound);
    }

    /** Frees their memory, and keeps what they have proved. */
    private void endSearches() {
        for (int i = 0; i < searches.size(); i++) {
            lowerBound = Math.max(lowerBound, searches.get(i).provedBound());
        }
        searches.clear();
    }

    private void run(boolean briefly) {
        startSearches();
        prove(Math.min(
                forward.tuning().ticks(Parameter.FIRST_PROOF_TICKS_PER_PUSH) * shortener.length(),
                forward.tuning().ticks(Parameter.AUTO_PROOF_TICKS)));
        if (proved) {
            return;
        }
        shortener.reroute(briefly ? forward.tuning().ticks(Parameter.AUTO_REROUTING_TICKS) : Long.MAX_VALUE);
        if (briefly) {
            prove(forward.tuning().ticks(Parameter.AUTO_PROOF_TICKS));
        } else {
            takeTurns();
        }
    }

    /** The proof has the larger share only while shortening gains nothing and the lower bound is closing in. */
    private void takeTurns() {
        long held = work.bytes();
        boolean outOfMemory = false;
        while (!proved && !shortener.isExhausted()) {
            long start = work.ticks();
            boolean gained = shortener.searchVicinity();
            long spent = work.ticks() - start;
            boolean promising = !gained && searches.stream().anyMatch(ExactSearch::isClosingIn);
            try {
                prove(
                        promising
                                ? spent * forward.tuning().count(Parameter.FAVOURED_SHARES)
                                : spent / forward.tuning().count(Parameter.FAVOURED_SHARES));
            } catch (Work.Spent stop) {
                if (stop.limit() != Meter.Limit.MEMORY) {
                    throw stop;
                }
                outOfMemory = true;
                endSearches();
                work.release(work.bytes() - held);
            }
        }
        if (outOfMemory) {
            throw new Work.Spent(Meter.Limit.MEMORY);
        }
        prove(Long.MAX_VALUE);
    }

    private void startSearches() {
        if (!forward.hasDistanceTable()) {
            return;
        }
        Guarantee fewest = countsMoves ? Guarantee.FEWEST_MOVES : Guarantee.FEWEST_PUSHES;
        boolean pulls = !countsMoves && forward.mustFillEveryTarget();
        for (Problem problem : pulls ? List.of(forward.reversed(), forward) : List.of(forward)) {
            Pruner pruner = new PrunerFactory(problem, work).pruner(Pruning.CHEAP, fewest);
            searches.add(new ExactSearch(problem, work, pruner, fewest, shortener.length()));
        }
    }

    private void prove(long ticks) {
        searches.forEach(search -> search.beat(shortener.length()));
        long start = work.ticks();
        for (int turn = 0; !searches.isEmpty() && !proved && work.ticks() - start < ticks; turn++) {
            ExactSearch search = searches.get(turn % searches.size());
            for (long end = work.ticks() + forward.tuning().ticks(Parameter.PROOF_TURN_TICKS);
                    !proved && work.ticks() < end; ) {
                proved = !search.advance();
            }
            Pushes shorter = search.shorter();
            if (shorter != null) {
                shortener.offer(shorter);
            }
        }
    }
}
