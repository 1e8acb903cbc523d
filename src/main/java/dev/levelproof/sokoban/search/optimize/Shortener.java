package dev.levelproof.sokoban.search.optimize;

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

/** Keeps the best solution known, and looks for shorter ones near it. It proves nothing. */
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

    private final Problem forward;
    private final Board board;
    private final Work work;
    private final boolean countsMoves;
    private final long[] ticksByReach = new long[REACHES.size()];
    private String best;
    private int bestPushes;

    /** Where the next search starts. It drifts among solutions of one length, since each has another vicinity. */
    private Pushes current;

    private int reachesThatFit = REACHES.size();

    /** A reach is opened when the one before it has gained nothing. */
    private int widestOpen;

    private int searches;

    Shortener(Problem forward, Work work, String first, boolean countsMoves) {
        this.forward = forward;
        this.work = work;
        this.countsMoves = countsMoves;
        board = forward.board();
        best = first;
        current = Pushes.of(board, first);
        bestPushes = current.size();
    }

    String best() {
        return best;
    }

    int length() {
        return countsMoves ? best.length() : bestPushes;
    }

    /** Keeps a solution if it is shorter, or as long and better by the other count. It never runs out of budget. */
    void offer(Pushes solution) {
        String lurd = solution.toLurd(board);
        int pushes = (int) lurd.chars().filter(Character::isUpperCase).count();
        int byMoves = Integer.compare(lurd.length(), best.length());
        int byPushes = Integer.compare(pushes, bestPushes);
        if ((countsMoves ? 2 * byMoves + byPushes : 2 * byPushes + byMoves) < 0) {
            best = lurd;
            bestPushes = pushes;
        }
    }

    /** Goes round the boxes until none of them gains. */
    void reroute(long ticks) {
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
            // Fewer pushes may have taken more moves.
            current = countsMoves ? Pushes.of(board, best) : current;
        } finally {
            work.release(work.bytes() - held);
        }
    }

    /** Whether the widest vicinity that fits in memory has gained nothing. */
    boolean isExhausted() {
        return widestOpen >= reachesThatFit;
    }

    /** Searches with the open reach that has had the least work, and tells whether that gained. */
    boolean searchVicinity() {
        int chosen = 0;
        for (int reach = 1; reach <= widestOpen; reach++) {
            chosen = ticksByReach[reach] < ticksByReach[chosen] ? reach : chosen;
        }
        long start = work.ticks();
        int before = length();
        try {
            search(countsMoves ? Metric.MOVES : Metric.PUSHES, REACHES.get(chosen));
            if (!countsMoves) {
                reroute(work.ticks() - start);
                if (length() < before) {
                    search(Metric.PUSHES_THEN_MOVES, REACHES.get(0));
                }
            }
        } catch (Work.Spent spent) {
            if (spent.limit() != Meter.Limit.MEMORY) {
                throw spent;
            }
            reachesThatFit = chosen;
        }
        ticksByReach[chosen] += work.ticks() - start;
        boolean gained = length() < before;
        if (!gained && chosen == widestOpen) {
            widestOpen++;
        }
        return gained;
    }

    private void search(Metric metric, Reach reach) {
        long held = work.bytes();
        try {
            VicinitySearch search = new VicinitySearch(forward, work, current, metric, searches++);
            try {
                search.run(reach);
            } catch (Work.Spent spent) {
                if (search.hasGained()) {
                    offer(search.best());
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
        offer(solution);
        work.spend(Cost.LURD_SETUP, board.size(), Cost.LURD_PUSH, solution.size());
    }
}
