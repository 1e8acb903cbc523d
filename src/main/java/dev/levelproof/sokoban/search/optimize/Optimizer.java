package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.level.Meter;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Pushes;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.util.ArrayList;
import java.util.List;

/** Shortens a solution, and proves it shortest where the budget allows. Whenever it is stopped, it has an answer. */
public final class Optimizer {
    /** What {@link Optimize#AUTO} spends on the proof, and at most on rerouting. */
    private static final long AUTO_PROOF = 2 * Work.MILLISECOND;

    private static final long AUTO_REROUTING = 250 * Work.MILLISECOND;

    /** A proof that comes within this many ticks a push makes rerouting needless. */
    private static final long FIRST_TRY_PER_PUSH = 10_000;

    private static final long TURN = 30_000;

    private final Problem forward;
    private final Board board;
    private final Work work;
    private final boolean countsMoves;
    private final List<ExactSearch> searches = new ArrayList<>();
    private String best;
    private boolean proved;

    private Optimizer(Problem forward, Work work, String first, boolean countsMoves) {
        this.forward = forward;
        this.work = work;
        this.countsMoves = countsMoves;
        board = forward.board();
        best = first;
    }

    /** The solution or a shorter one, which has not been replayed yet. */
    public static Solution.Moves improve(Problem forward, Work work, String first, Optimize optimize) {
        Optimizer optimizer = new Optimizer(forward, work, first, optimize == Optimize.MOVES);
        try {
            optimizer.run(optimize == Optimize.AUTO);
        } catch (Work.Spent spent) {
            work.meter().stop(spent.limit());
        } catch (OutOfMemoryError e) {
            optimizer.searches.clear();
            work.meter().stop(Meter.Limit.MEMORY);
        }
        Unit unit = optimizer.countsMoves ? Unit.MOVES : Unit.PUSHES;
        return new Solution.Moves(optimizer.best, optimizer.proved ? unit : null);
    }

    private void run(boolean briefly) {
        startSearches();
        prove(Math.min(FIRST_TRY_PER_PUSH * length(best), AUTO_PROOF));
        if (!proved) {
            reroute(briefly ? AUTO_REROUTING : Long.MAX_VALUE);
            searches.forEach(search -> search.beat(length(best)));
            prove(briefly ? AUTO_PROOF : Long.MAX_VALUE);
        }
    }

    private int length(String lurd) {
        return countsMoves ? lurd.length() : new Solution.Moves(lurd, null).pushes();
    }

    private void startSearches() {
        if (!forward.hasDistanceTable()) {
            return;
        }
        Guarantee fewest = countsMoves ? Guarantee.FEWEST_MOVES : Guarantee.FEWEST_PUSHES;
        boolean pulls = !countsMoves && forward.mustFillEveryTarget();
        for (Problem problem : pulls ? List.of(forward.reversed(), forward) : List.of(forward)) {
            Pruner pruner = new PrunerFactory(problem, work).pruner(Pruning.CHEAP, fewest);
            searches.add(new ExactSearch(problem, work, pruner, fewest, length(best)));
        }
    }

    private void prove(long ticks) {
        long start = work.ticks();
        for (int turn = 0; !searches.isEmpty() && !proved && work.ticks() - start < ticks; turn++) {
            ExactSearch search = searches.get(turn % searches.size());
            for (long end = work.ticks() + TURN; !proved && work.ticks() < end; ) {
                proved = search.advance() != ExactSearch.Status.RUNNING;
            }
            Pushes shorter = search.shorter();
            best = shorter == null ? best : shorter.toLurd(board);
        }
    }

    /** Goes round the boxes until none of them gains. */
    private void reroute(long ticks) {
        long start = work.ticks();
        Rerouter rerouter = new Rerouter(forward, work);
        Pushes pushes = Pushes.of(board, best);
        int[] boxes = Bits.squares(board.boxes());
        int sinceGain = 0;
        for (int turn = 0; sinceGain++ < boxes.length && work.ticks() - start < ticks; turn++) {
            Pushes shorter = rerouter.reroute(pushes, boxes[turn % boxes.length]);
            if (shorter != null) {
                pushes = shorter;
                sinceGain = 1;
                String lurd = pushes.toLurd(board);
                work.spend(Cost.LURD_SETUP, board.size(), Cost.LURD_PUSH, pushes.size());
                best = length(lurd) < length(best) ? lurd : best;
            }
        }
    }
}
