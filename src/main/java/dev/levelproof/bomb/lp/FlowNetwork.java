package dev.levelproof.bomb.lp;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StampedSet;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.Arrays;

/** Maximum flows by shortest augmenting paths. Paths are sought from the sink, near which the small cuts lie. */
final class FlowNetwork {
    private static final double EMPTY = 1e-6;
    private static final int NONE = -1;

    private final StepMeter work;
    private final int[] firstArcInto;
    private final int[] arcTowardsSink;
    private final StampedSet visited;
    private final IntList sinkSide = new IntList();
    private final IntList changed = new IntList();

    // Arc a and its reverse are a and a ^ 1.
    private int[] tails = new int[64];
    private int[] nextArcInto = new int[64];
    private double[] capacities = new double[64];
    private double[] room = new double[64];
    private int arcs;

    FlowNetwork(int vertices, StepMeter work) {
        this.work = work;
        firstArcInto = new int[vertices];
        arcTowardsSink = new int[vertices];
        visited = new StampedSet(vertices);
        Arrays.fill(firstArcInto, NONE);
    }

    void clear() {
        for (int arc = 0; arc < arcs; arc++) {
            firstArcInto[tails[arc]] = NONE;
        }
        arcs = 0;
    }

    void addArc(int from, int to, double capacity) {
        if (arcs == tails.length) {
            tails = Arrays.copyOf(tails, 2 * arcs);
            nextArcInto = Arrays.copyOf(nextArcInto, 2 * arcs);
            capacities = Arrays.copyOf(capacities, 2 * arcs);
            room = Arrays.copyOf(room, 2 * arcs);
        }
        link(from, to, capacity);
        link(to, from, 0);
        work.add(StepCosts.ADD_ARC);
    }

    private void link(int from, int to, double capacity) {
        tails[arcs] = from;
        capacities[arcs] = capacity;
        room[arcs] = capacity;
        nextArcInto[arcs] = firstArcInto[to];
        firstArcInto[to] = arcs++;
    }

    private void drain() {
        while (!changed.isEmpty()) {
            int arc = changed.pop();
            room[arc] = capacities[arc];
            room[arc ^ 1] = capacities[arc ^ 1];
        }
    }

    /** Whether so much can flow from the source to the sink. If not, {@link #sinkSide} is a minimum cut. */
    boolean carries(int source, int sink, double wanted) {
        double sent = 0;
        while (sent < wanted && findPath(source, sink)) {
            double amount = Double.MAX_VALUE;
            for (int at = source; at != sink; at = tails[arcTowardsSink[at] ^ 1]) {
                amount = Math.min(amount, room[arcTowardsSink[at]]);
            }
            for (int at = source; at != sink; at = tails[arcTowardsSink[at] ^ 1]) {
                room[arcTowardsSink[at]] -= amount;
                room[arcTowardsSink[at] ^ 1] += amount;
                changed.add(arcTowardsSink[at]);
            }
            sent += amount;
        }
        drain();
        return sent >= wanted;
    }

    /** The vertices from which more flow could have reached the sink. */
    IntList sinkSide() {
        return sinkSide;
    }

    private boolean findPath(int source, int sink) {
        visited.clear();
        visited.add(sink);
        sinkSide.clear();
        sinkSide.add(sink);
        for (int next = 0; next < sinkSide.size(); next++) {
            for (int arc = firstArcInto[sinkSide.get(next)]; arc != NONE; arc = nextArcInto[arc]) {
                work.add(StepCosts.FOLLOW_ARC);
                if (room[arc] > EMPTY && visited.add(tails[arc])) {
                    arcTowardsSink[tails[arc]] = arc;
                    if (tails[arc] == source) {
                        return true;
                    }
                    sinkSide.add(tails[arc]);
                }
            }
        }
        return false;
    }
}
