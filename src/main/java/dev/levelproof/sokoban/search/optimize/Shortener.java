package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.search.optimize.Vicinity.Reach;
import dev.levelproof.sokoban.search.optimize.VicinitySearch.Metric;
import java.util.List;

/** Looks for shorter solutions near the best one known. It proves nothing. */
final class Shortener {
    /** Each costs a few times as much as the one before. */
    private static final List<Reach> REACHES = List.of(
            new Reach(8, 0),
            new Reach(64, 0),
            new Reach(4, 4),
            new Reach(12, 4),
            new Reach(24, 8),
            new Reach(48, 16),
            new Reach(96, 48));

    /** Wide enough for a box to take another route of the same length. */
    private static final Reach ROUTES = new Reach(4, 0);

    private final Problem forward;
    private final Board board;
    private final Work work;
    private final Incumbents best;
    private final Unit unit;
    private final long[] ticksByReach = new long[REACHES.size()];

    /** Where the next search starts. It drifts among solutions of one length, since each has another vicinity. */
    private Pushes current = new Pushes();

    /** The best length when {@link #current} was set. */
    private int currentLength = -1;

    private int reachesThatFit = REACHES.size();

    /** A reach is opened when the one before it has gained nothing. */
    private int widestOpen;

    private int searches;

    Shortener(Problem forward, Work work, Incumbents best, Unit unit) {
        this.forward = forward;
        this.work = work;
        this.best = best;
        this.unit = unit;
        board = forward.board();
    }

    /** Goes over to the best solution, if some other search has found it. */
    private void catchUp() {
        if (currentLength != best.length(unit)) {
            current = best.pushes(unit);
            currentLength = best.length(unit);
        }
    }

    /**
     * Saves moves in the best solution without adding pushes, for a share of what the level has cost so far. The order
     * of the pushes gains most. Other routes cost far more to find, so only a costly level gets them.
     */
    void shortenWalks() {
        long end = Reorderer.endOfShare(forward.tuning(), work);
        current = best.pushes(unit);
        currentLength = best.length(unit);
        reorder(end);
        long layouts = (long) current.size() * Bits.count(board.boxes()) * ROUTES.first();
        if (layouts * Cost.ROUTE_LAYOUT.ticks(board.words()) < end - work.ticks()) {
            search(Metric.PUSHES_THEN_MOVES, ROUTES);
            reorder(end);
        }
    }

    private void reorder(long endTicks) {
        long held = work.bytes();
        try {
            Pushes reordered =
                    new Reorderer(board, work).reorder(current, best.lurd(unit).length(), endTicks);
            if (reordered != null) {
                moveTo(reordered);
            }
        } finally {
            work.release(work.bytes() - held);
        }
    }

    /** Goes round the boxes until none of them gains. */
    void reroute(long ticks) {
        catchUp();
        long start = work.ticks();
        long held = work.bytes();
        try {
            Rerouter rerouter = new Rerouter(forward, work);
            int[] boxes = Bits.squares(board.boxes());
            int sinceGain = 0;
            for (int turn = 0; sinceGain++ < boxes.length && work.ticks() - start < ticks; turn++) {
                Pushes shorter = rerouter.reroute(current, boxes[turn % boxes.length]);
                if (shorter != null) {
                    sinceGain = 1;
                    moveTo(shorter);
                }
            }
        } finally {
            work.release(work.bytes() - held);
        }
    }

    /** Whether the widest vicinity that fits in memory has gained nothing. */
    boolean isExhausted() {
        return widestOpen >= reachesThatFit;
    }

    /** Searches with the open reach that has had the least work. */
    void searchVicinity() {
        catchUp();
        int chosen = 0;
        for (int reach = 1; reach <= widestOpen; reach++) {
            chosen = ticksByReach[reach] < ticksByReach[chosen] ? reach : chosen;
        }
        long start = work.ticks();
        int before = best.length(unit);
        try {
            if (unit == Unit.MOVES) {
                search(Metric.MOVES, REACHES.get(chosen));
                reorder(2 * work.ticks() - start);
            } else {
                search(Metric.PUSHES, REACHES.get(chosen));
                reroute(work.ticks() - start);
                if (best.length(unit) < before) {
                    search(Metric.PUSHES_THEN_MOVES, REACHES.get(0));
                    reorder(2 * work.ticks() - start);
                }
            }
        } catch (Work.Spent spent) {
            if (spent.limit() != Meter.Limit.MEMORY) {
                throw spent;
            }
            reachesThatFit = chosen;
        }
        ticksByReach[chosen] += work.ticks() - start;
        if (best.length(unit) == before && chosen == widestOpen) {
            widestOpen++;
        }
    }

    private void search(Metric metric, Reach reach) {
        long held = work.bytes();
        try {
            VicinitySearch search = new VicinitySearch(forward, work, current, metric, searches++);
            try {
                search.run(reach);
            } catch (Work.Spent spent) {
                if (search.hasGained()) {
                    best.offer(search.best());
                }
                throw spent;
            }
            moveTo(search.best());
        } finally {
            work.release(work.bytes() - held);
        }
    }

    private void moveTo(Pushes solution) {
        current = solution;
        best.offer(solution);
        currentLength = best.length(unit);
        work.spend(Cost.LURD_SETUP, board.size(), Cost.LURD_PUSH, solution.size());
    }
}
