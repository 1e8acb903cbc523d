package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;

/**
 * Shortens a solution, and proves it shortest where the budget allows. Whenever it is stopped, it has an answer.
 *
 * <p>Every goal begins with what {@link Optimize#AUTO} does, and the search for the fewest moves keeps that for the
 * fewest pushes going beside it. So asking for more never gives a longer solution than the default.
 */
public final class Optimizer {
    private final Work work;
    private final Tuning tuning;
    private final Incumbents best;
    private final Goal pushes;

    /** What was asked for; the same as {@link #pushes} unless that is the fewest moves. */
    private final Goal wanted;

    private Optimizer(Problem forward, Work work, String first, Unit unit) {
        this.work = work;
        tuning = forward.tuning();
        best = new Incumbents(forward.board(), first);
        pushes = new Goal(forward, work, best, Unit.PUSHES);
        wanted = unit == Unit.PUSHES ? pushes : new Goal(forward, work, best, unit);
    }

    /** The solution or a shorter one, which has not been replayed yet. */
    public static Solution.Moves improve(Problem forward, Work work, String first, Optimize optimize) {
        Unit unit = optimize == Optimize.MOVES ? Unit.MOVES : Unit.PUSHES;
        Optimizer optimizer = new Optimizer(forward, work, first, unit);
        try {
            optimizer.runBriefly();
            if (optimize != Optimize.AUTO) {
                optimizer.runOn();
            }
        } catch (Work.Spent spent) {
            work.meter().stop(spent.limit());
        } catch (OutOfMemoryError e) {
            optimizer.endProofs();
            work.meter().stop(Meter.Limit.MEMORY);
        }
        optimizer.endProofs();
        String lurd = optimizer.best.lurd(unit);
        boolean proved = optimizer.wanted.isProved();
        // A push is a move, so a bound on the pushes holds for the moves too.
        int lowerBound = Math.max(optimizer.wanted.lowerBound(), optimizer.pushes.lowerBound());
        return proved || optimize == Optimize.AUTO
                ? new Solution.Moves(lurd, proved ? unit : null)
                : Solution.Moves.bounded(lurd, unit, lowerBound);
    }

    private void endProofs() {
        pushes.endProofs();
        wanted.endProofs();
    }

    private void runBriefly() {
        pushes.startProofs();
        long proofTicks = tuning.ticks(Parameter.AUTO_PROOF_TICKS);
        pushes.prove(
                Math.min(tuning.ticks(Parameter.FIRST_PROOF_TICKS_PER_PUSH) * best.length(Unit.PUSHES), proofTicks));
        if (!pushes.isProved()) {
            pushes.shortener().reroute(tuning.ticks(Parameter.AUTO_REROUTING_TICKS));
            pushes.prove(proofTicks);
        }
        pushes.shortener().shortenWalks();
    }

    private void runOn() {
        if (wanted != pushes) {
            wanted.startProofs();
            wanted.prove(tuning.ticks(Parameter.AUTO_PROOF_TICKS));
        }
        if (!wanted.isProved() && !pushes.isProved()) {
            pushes.shortener().reroute(Long.MAX_VALUE);
            pushes.shortener().shortenWalks();
        }
        long forPushes = 0;
        while (!wanted.isFinished()) {
            long start = work.ticks();
            if (wanted != pushes && !pushes.isFinished() && forPushes <= wanted.shorteningTicks()) {
                pushes.takeTurn();
                forPushes += work.ticks() - start;
            } else {
                wanted.takeTurn();
            }
        }
        if (!wanted.isProved() && wanted.ranOutOfMemory()) {
            throw new Work.Spent(Meter.Limit.MEMORY);
        }
    }
}
