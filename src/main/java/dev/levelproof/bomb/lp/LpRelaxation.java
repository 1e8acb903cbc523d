package dev.levelproof.bomb.lp;

import dev.levelproof.bomb.shots.GoalZone;
import dev.levelproof.bomb.shots.ShotClosure;
import dev.levelproof.bomb.shots.ShotGraph;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.MinHeap;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The linear relaxation of a shot graph: as few shots as possible, in fractions, that add up to one in every landmark.
 * There are too many landmarks to list, so those that a solution misses are found as minimum cuts and added.
 *
 * <p>There is a column for each shot and, if enemies may be spared, one for each enemy that says that it is.
 */
final class LpRelaxation {
    /** A value this near to 0 or 1 counts as whole. */
    static final double ZERO = 1e-5;

    private static final double LEAST_VIOLATION = 0.03;
    private static final int IDLE_SOLVES = 8;
    private static final int MOST_ROWS = 2500;

    /** More than all the flow that is ever sent. */
    private static final double UNBOUNDED = 2;

    private final ShotGraph graph;
    private final StepMeter work;
    private final CoverLp lp;
    private final int mostRows;
    private final long mostEntries;
    private final GoalZone zone;
    private final ShotClosure closure;

    /** Its vertices are the places, the shots, the start, and a sink for a group of enemies. */
    private final FlowNetwork network;

    private final int start;
    private final int group;

    /** Hashes of this round's cuts. A collision only puts a cut off. */
    private final Set<Integer> found = new HashSet<>();

    private int lastTarget;

    LpRelaxation(ShotGraph graph, List<int[]> landmarks, long bytes, StepMeter work) {
        this.graph = graph;
        this.work = work;
        // Half of the memory is for the inverse of the basis, and half for the rows.
        long rowsThatFit = 1 + (long) Math.min(Math.sqrt(bytes / 2.0 / Double.BYTES), 2.0 * bytes / (columns() + 1));
        mostRows = (int) Math.min(Math.min(MOST_ROWS, rowsThatFit), 50L + 8L * graph.places());
        mostEntries = bytes / 4 / Integer.BYTES;
        lp = new CoverLp(columns(), graph.shots(), mostRows, work);
        zone = new GoalZone(graph, work);
        closure = new ShotClosure(graph, work);
        start = graph.places() + graph.shots();
        group = start + 1;
        network = new FlowNetwork(group + 1, work);
        if (graph.spare() > 0) {
            int[] spared = new int[graph.enemies()];
            Arrays.setAll(spared, this::sparing);
            lp.add(Constraint.atMost(spared, graph.spare()));
        }
        for (int i = 0; i < landmarks.size() && hasRoom(); i++) {
            lp.add(Constraint.atLeastOne(landmarks.get(i)));
        }
    }

    CoverLp lp() {
        return lp;
    }

    int columns() {
        return graph.shots() + (graph.spare() > 0 ? graph.enemies() : 0);
    }

    /** The column that says that an enemy is spared. */
    int sparing(int enemy) {
        return graph.shots() + enemy;
    }

    /** Whether the solution uses each shot wholly or not at all. */
    boolean isWhole() {
        for (int shot = 0; shot < graph.shots(); shot++) {
            if (lp.value(shot) > ZERO && lp.value(shot) < 1 - ZERO) {
                return false;
            }
        }
        return true;
    }

    /** The shots that the solution uses, most used first. */
    int[] support() {
        MinHeap byUse = new MinHeap();
        for (int shot = 0; shot < graph.shots(); shot++) {
            if (lp.value(shot) > ZERO) {
                byUse.add(largestFirst(lp.value(shot)), shot);
            }
        }
        IntList sorted = new IntList();
        while (!byUse.isEmpty()) {
            sorted.add(byUse.pop());
        }
        work.add(StepCosts.sortSupport(graph.shots(), sorted.size()));
        return sorted.toArray();
    }

    /** Adds landmarks that the solution misses, and tells whether it found any. */
    boolean tighten() {
        lp.dropIdleRows(lp.height() > mostRows * 3 / 4 || !hasRoom() ? 1 : IDLE_SOLVES);
        int before = lp.height();
        buildNetwork();
        found.clear();
        for (int i = 0; i < graph.targets() && hasRoom() && work.mayGoOn(); i++) {
            lastTarget = (lastTarget + 1) % graph.targets();
            cutOff(lastTarget, graph.isRequired(lastTarget) ? 0 : lp.value(sparing(lastTarget)));
        }
        if (graph.spare() > 0 && hasRoom()) {
            cutOffMostSpared();
        }
        return lp.height() > before;
    }

    private boolean hasRoom() {
        return lp.height() < mostRows && lp.entries() < mostEntries;
    }

    /** A shot carries as much flow as it is used, from the need that is hardest to meet to each place that it gives. */
    private void buildNetwork() {
        int[] support = support();
        closure.clear();
        for (int shot : support) {
            closure.add(shot);
        }
        network.clear();
        for (int shot : support) {
            int from = graph.needs(shot).length == 0 ? start : closure.lastNeed(shot);
            network.addArc(from, graph.places() + shot, Math.min(1, lp.value(shot)));
            for (int place : graph.gives(shot)) {
                network.addArc(graph.places() + shot, place, UNBOUNDED);
            }
        }
    }

    /** Of any enemies that are one more than may be spared, a whole one must die. */
    private void cutOffMostSpared() {
        MinHeap enemies = new MinHeap();
        for (int enemy = 0; enemy < graph.enemies(); enemy++) {
            enemies.add(largestFirst(lp.value(sparing(enemy))), enemy);
        }
        for (int i = 0; i <= graph.spare(); i++) {
            network.addArc(enemies.pop(), group, UNBOUNDED);
        }
        cutOff(group, 0);
    }

    /** Adds the smallest cut between the start and a target, or the group, if it carries too little. */
    private void cutOff(int sink, double spared) {
        if (network.carries(start, sink, 1 - LEAST_VIOLATION - spared)) {
            return;
        }
        zone.clear();
        IntList side = network.sinkSide();
        for (int i = 0; i < side.size(); i++) {
            if (side.get(i) < graph.places()) {
                zone.add(side.get(i));
            }
        }
        int[] landmark = zone.landmark();
        if (zone.isUnavoidable()) {
            if (found.add(Arrays.hashCode(landmark))) {
                lp.add(Constraint.atLeastOne(zone.trim(landmark)));
            }
        } else if (sink != group) {
            int[] shots = zone.trim(landmark);
            int[] shotsOrSpared = Arrays.copyOf(shots, shots.length + 1);
            shotsOrSpared[shots.length] = sparing(sink);
            lp.add(Constraint.atLeastOne(shotsOrSpared));
        }
    }

    private static int largestFirst(double value) {
        return (int) (-value / ZERO);
    }
}
