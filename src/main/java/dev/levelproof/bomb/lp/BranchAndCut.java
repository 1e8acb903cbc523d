package dev.levelproof.bomb.lp;

import dev.levelproof.bomb.shots.Bounds;
import dev.levelproof.bomb.shots.ShotClosure;
import dev.levelproof.bomb.shots.ShotGraph;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether as many shots as the lower bound can win, and raises the bound each time that a complete search says no.
 * The search fixes one column of the {@link LpRelaxation} at a time, and leaves a branch whose bound is too high.
 */
public final class BranchAndCut {
    /** Far more than the rounding error of a bound, and only ever taken off it. */
    private static final double ROUNDING = 1e-4;

    /** The simplex method works with costs that are a little off, so it must overshoot for the proof to hold. */
    private static final double OVERSHOOT = 0.01;

    private static final int MOST_PIVOTS = 10_000;
    private static final int IDLE_SOLVES_COPIED = 4;

    /** The root gets more landmarks until so many rounds together gain less than {@link #ROOT_PROGRESS}. */
    private static final int ROOT_PATIENCE = 40;

    private static final double ROOT_PROGRESS = 0.03;

    /** A branch gets more landmarks while this many rounds like the last one would close it. */
    private static final int ROUNDS_FORESEEN = 5;

    private final ShotGraph graph;
    private final Bounds bounds;
    private final StepMeter work;
    private final Runnable meanwhile;
    private final LpRelaxation relaxation;
    private final CoverLp lp;
    private final Brancher brancher;
    private final ShotClosure closure;

    /** The programme as it was at each branching above, as deep as memory allows. It only saves pivots. */
    private final List<CoverLp> copies = new ArrayList<>();

    private final long bytesForCopies;
    private final IntList fixed = new IntList();
    private int target;
    private double bound;

    /**
     * Prepares a search of a graph that holds every plan that matters.
     *
     * @param landmarks some to start from
     * @param meanwhile is run between steps, and may find plans
     */
    public BranchAndCut(
            ShotGraph graph, List<int[]> landmarks, Bounds bounds, long bytes, StepMeter work, Runnable meanwhile) {
        this.graph = graph;
        this.bounds = bounds;
        this.work = work;
        this.meanwhile = meanwhile;
        relaxation = new LpRelaxation(graph, landmarks, bytes / 2, work);
        bytesForCopies = bytes / 2;
        lp = relaxation.lp();
        brancher = new Brancher(lp, relaxation.columns());
        closure = new ShotClosure(graph, work);
    }

    /** Returns when the bounds are settled or the budget is spent. */
    public void run() {
        boundRoot();
        CoverLp root = copy(0);
        while (mayGoOn()) {
            target = bounds.lower();
            search(1);
            // A search that was cut short fails this test too, since neither of its conditions ever turns back.
            if (isOpen()) {
                bounds.raise(target + 1);
                goBack(root, 0);
            }
        }
    }

    private boolean isOpen() {
        return !bounds.isSettled() && work.mayGoOn();
    }

    private boolean mayGoOn() {
        meanwhile.run();
        return isOpen();
    }

    private void boundRoot() {
        double lastProgress = 0;
        int roundsWithout = 0;
        do {
            lp.solve(bounds.upper(), MOST_PIVOTS);
            bound = lp.provenBound();
            bounds.raise((int) Math.ceil(bound - ROUNDING));
            roundSolution();
            roundsWithout++;
            if (bound > lastProgress + ROOT_PROGRESS) {
                lastProgress = bound;
                roundsWithout = 0;
            }
        } while (mayGoOn() && roundsWithout < ROOT_PATIENCE && relaxation.tighten());
    }

    /** Searches every way to fix the free columns. The second side of each branching is the next turn of the loop. */
    private void search(int depth) {
        while (mayGoOn() && mayWin() && mayMeetTarget()) {
            work.countNode();
            roundSolution();
            lp.dropIdleRows(IDLE_SOLVES_COPIED);
            CoverLp copy = copy(depth);
            int column = brancher.choose(bound, target + OVERSHOOT, copy);
            column = column == Brancher.NONE ? anyFreeShot() : column;
            if (column == Brancher.NONE) {
                if (mayWin()) {
                    bounds.offer(closure.cells());
                }
                return;
            }
            int side = column < graph.shots() || lp.value(column) > 0.5 ? 1 : 0;
            int mark = fixed.size();
            fix(column, side);
            search(depth + 1);
            goBack(copy, mark);
            fix(column, 1 - side);
        }
    }

    private @Nullable CoverLp copy(int depth) {
        if (depth > copies.size() || (depth + 1) * lp.bytes() > bytesForCopies) {
            copies.subList(Math.min(depth, copies.size()), copies.size()).clear();
            return null;
        }
        if (depth == copies.size()) {
            copies.add(lp.blank());
        }
        copies.get(depth).copyFrom(lp);
        return copies.get(depth);
    }

    private void goBack(@Nullable CoverLp copy, int fixedThen) {
        while (fixed.size() > fixedThen) {
            lp.free(fixed.pop());
        }
        if (copy != null) {
            lp.copyFrom(copy);
        }
    }

    private void fix(int column, int side) {
        lp.fix(column, side);
        fixed.add(column);
    }

    /** Whether the shots not ruled out win, within the target and the fixings. Leaves them in the closure. */
    private boolean mayWin() {
        closure.clear();
        int taken = 0;
        for (int shot = 0; shot < graph.shots(); shot++) {
            taken += lp.isFixedAt(shot, 1) ? 1 : 0;
            if (!lp.isFixedAt(shot, 0)) {
                closure.add(shot);
            }
        }
        int kills = 0;
        for (int enemy = 0; enemy < graph.enemies(); enemy++) {
            boolean spared = graph.spare() > 0 && lp.isFixedAt(relaxation.sparing(enemy), 1);
            boolean doomed = graph.spare() > 0 && lp.isFixedAt(relaxation.sparing(enemy), 0);
            if (doomed && !closure.gives(enemy)) {
                return false;
            }
            kills += !spared && closure.gives(enemy) ? 1 : 0;
        }
        return taken <= target && kills >= graph.killsToWin() && closure.wins();
    }

    /** Raises the branch's bound for as long as that looks like closing it. */
    private boolean mayMeetTarget() {
        double before = 0;
        while (true) {
            lp.solve(target + OVERSHOOT, MOST_PIVOTS);
            bound = lp.provenBound();
            if (bound > target + ROUNDING || !work.mayGoOn()) {
                return false;
            }
            fixTooCostly();
            boolean stalled = bound + ROUNDS_FORESEEN * (bound - before) < target;
            if ((stalled && !relaxation.isWhole()) || !relaxation.tighten()) {
                return true;
            }
            before = bound;
        }
    }

    /** Fixes each column whose other side alone would take the bound past the target. */
    private void fixTooCostly() {
        for (int column = 0; column < relaxation.columns(); column++) {
            if (lp.isFree(column) && bound + Math.abs(lp.provenCost(column)) > target + ROUNDING) {
                fix(column, lp.provenCost(column) > 0 ? 0 : 1);
            }
        }
        work.add(StepCosts.passOverColumns(relaxation.columns()));
    }

    /** Keeps the search complete whatever the simplex method returns. */
    private int anyFreeShot() {
        for (int shot = 0; shot < graph.shots(); shot++) {
            if (lp.isFree(shot)) {
                return shot;
            }
        }
        return Brancher.NONE;
    }

    private void roundSolution() {
        closure.takeEnoughOf(relaxation.support());
        if (closure.wins()) {
            bounds.offer(closure.cells());
        }
    }
}
