package dev.levelproof.bomb.plan;

import dev.levelproof.bomb.lp.BranchAndCut;
import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.shots.Bounds;
import dev.levelproof.bomb.shots.DisjointLandmarks;
import dev.levelproof.bomb.shots.Reducer;
import dev.levelproof.bomb.shots.ShotGraph;
import dev.levelproof.bomb.shots.ShotLister;
import dev.levelproof.bomb.util.StepMeter;
import dev.levelproof.level.budget.Meter;
import java.util.EnumSet;
import java.util.List;

/**
 * Brings the bounds of a map together: local search lowers the upper one, and branch and cut raises the lower. They
 * take turns by work done, never by the clock, so that a result under an effort limit repeats.
 */
final class BombPlanner {
    /** A larger graph would take longer to search once than a level is usually given. */
    private static final long MOST_GRAPH_BYTES = 96L << 20;

    /** Where the graph of all shots is too large, the most bricks that a shot may pass, in the order tried. */
    private static final int[] FEWER_BRICKS = {2, 1, 0};

    private static final int LEAST_TURN = 100;
    private static final int TURNS_PER_DOUBLING = 20;

    /** Local search gets one part in so many of the work. */
    private static final int FRESH_SHARE = 2;

    private static final int TIRED_SHARE = 8;

    /** See {@link LocalSearch#staleness()}. From here on local search gets the smaller share. */
    private static final int TIRED = 30;

    /** From here on local search stops, if there is nothing else to try and the plan is within the limit. */
    private static final int EXHAUSTED = 500;

    private final Bounds bounds;
    private final Meter meter;
    private final StepMeter work;
    private long spentOnPlans;

    private BombPlanner(Bounds bounds, Meter meter) {
        this.bounds = bounds;
        this.meter = meter;
        work = new StepMeter(meter);
    }

    /** Takes a map that can be won. If the plan is over the limit and no proof says so, the meter says what ran out. */
    static void improve(BombMap map, Bounds bounds, Meter meter, int seed) {
        if (!bounds.isSettled()) {
            new BombPlanner(bounds, meter).improve(map, seed);
        }
    }

    private void improve(BombMap map, int seed) {
        long half = meter.budget().memoryBytes() / 2;
        long graphBytes = Math.min(half, MOST_GRAPH_BYTES);
        ShotLister lister = new ShotLister(map, work);
        ShotGraph graph = lister.list(ShotLister.ALL_BRICKS, graphBytes);
        boolean holdsEveryPlan = graph != null;
        for (int i = 0; graph == null && i < FEWER_BRICKS.length && work.mayGoOn(); i++) {
            graph = lister.list(FEWER_BRICKS[i], graphBytes);
        }
        if (graph == null || !work.mayGoOn()) {
            // Ignored if time or effort ran out first.
            meter.stop(Meter.Limit.MEMORY);
            return;
        }
        boolean small = graph.places() <= Reducer.MOST_PLACES;
        graph = small ? Reducer.reduce(graph, EnumSet.allOf(Reducer.Reduction.class), work) : graph;
        List<int[]> landmarks = holdsEveryPlan ? DisjointLandmarks.of(graph, small, work) : List.of();
        bounds.raise(landmarks.size());
        if (bounds.isSettled() || !work.mayGoOn()) {
            return;
        }
        LocalSearch local = new LocalSearch(graph, bounds, work, seed);
        if (holdsEveryPlan && small) {
            new BranchAndCut(graph, landmarks, bounds, half, work, () -> takeTurnIfDue(local)).run();
        }
        while (!bounds.isSettled() && work.mayGoOn() && !(local.staleness() > EXHAUSTED && bounds.isWithinLimit())) {
            takeTurn(local);
        }
    }

    private void takeTurnIfDue(LocalSearch local) {
        int share = local.staleness() < TIRED ? FRESH_SHARE : TIRED_SHARE;
        while (spentOnPlans * share < work.spent() && !bounds.isSettled() && work.mayGoOn()) {
            takeTurn(local);
        }
    }

    private void takeTurn(LocalSearch local) {
        long before = work.spent();
        local.run(LEAST_TURN + before / TURNS_PER_DOUBLING);
        spentOnPlans += work.spent() - before;
    }
}
