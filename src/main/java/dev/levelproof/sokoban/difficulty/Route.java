package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.Work;
import java.util.Arrays;

/** The way across a surveyed map that a person would find simplest: few pushes, and above all few changes of box. */
final class Route {
    /** In pushes. */
    private static final int COST_OF_CHANGE = 4;

    private static final int UNSETTLED = -2;

    private final PushGraph graph;
    private final Winnability winnability;
    private final BucketQueue queue = new BucketQueue(Work.unlimited());
    private final int[] pushBefore;
    private final boolean[] visited;

    /** The cost of some way to a win. What must cost more is not searched. */
    private final int costToBeat;

    private final int winningPush;

    /** The start must be winnable. */
    Route(PushGraph graph, Winnability winnability) {
        this.graph = graph;
        this.winnability = winnability;
        pushBefore = new int[graph.pushes()];
        Arrays.fill(pushBefore, UNSETTLED);
        visited = new boolean[graph.positions()];
        costToBeat = cost(winnability.shortestWin());
        winningPush = search();
    }

    /** How often the player, who begins on the given square, has to walk before the next push. */
    int walks(int player) {
        int walks = 0;
        for (int push = winningPush; push != PushGraph.NONE; push = pushBefore[push]) {
            int standsOn = pushBefore[push] == PushGraph.NONE ? player : graph.from(pushBefore[push]);
            int behindBox = 2 * graph.from(push) - graph.to(push);
            walks += standsOn == behindBox ? 0 : 1;
        }
        return walks;
    }

    private int cost(int[] pushes) {
        int cost = pushes.length;
        for (int i = 0; i < pushes.length; i++) {
            cost += isChange(i == 0 ? PushGraph.NONE : pushes[i - 1], pushes[i]) ? COST_OF_CHANGE : 0;
        }
        return cost;
    }

    /** Dijkstra's algorithm over pushes, as the cost of one depends on the one before. Returns the winning push. */
    private int search() {
        int position = PushGraph.START;
        int last = PushGraph.NONE;
        int cost = 0;
        while (!graph.isWon(position)) {
            offerPushes(position, last, cost);
            long entry;
            do {
                cost = queue.lowestKey();
                entry = queue.poll();
                last = (int) entry;
            } while (pushBefore[last] != UNSETTLED);
            pushBefore[last] = (int) (entry >> Integer.SIZE);
            position = graph.target(last);
        }
        return last;
    }

    /** A change of box is cheapest on the first visit, so later visits offer only the box in hand. */
    private void offerPushes(int position, int last, int cost) {
        boolean again = visited[position];
        for (int push = graph.firstOut(position), end = graph.endOut(position); push < end; push++) {
            boolean change = isChange(last, push);
            if (change && again) {
                continue;
            }
            int target = graph.target(push);
            int after = cost + 1 + (change ? COST_OF_CHANGE : 0);
            int left = winnability.pushesToWin(target) + COST_OF_CHANGE * (graph.offGoal(target) - 1);
            if (winnability.isWinnable(target) && after + left <= costToBeat) {
                queue.add(after, (long) last << Integer.SIZE | push);
            }
        }
        visited[position] = true;
    }

    private boolean isChange(int last, int push) {
        return last == PushGraph.NONE || graph.to(last) != graph.from(push);
    }
}
