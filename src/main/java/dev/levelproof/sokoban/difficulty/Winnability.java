package dev.levelproof.sokoban.difficulty;

import java.util.Arrays;

/** What a survey has shown of each position: it is winnable, lost, or undecided because it leads off the map. */
final class Winnability {
    private static final int LOST = -1;
    private static final int UNDECIDED = -2;

    private final PushGraph graph;
    private final int[] pushesToWin;

    /** The winnable positions, nearest to a win first, and then the undecided ones. */
    private final int[] order;

    private final int winnable;
    private int ordered;

    Winnability(PushGraph graph) {
        this.graph = graph;
        pushesToWin = new int[graph.positions()];
        order = new int[graph.positions()];
        Arrays.fill(pushesToWin, LOST);
        for (int position = 0; position < order.length; position++) {
            if (graph.isWon(position)) {
                mark(position, 0);
            }
        }
        spreadBackwards(0, 1);
        winnable = ordered;
        for (int position = 0; position < order.length; position++) {
            if (!graph.isOpened(position) && !graph.isWon(position)) {
                mark(position, UNDECIDED);
            }
        }
        spreadBackwards(winnable, 0);
    }

    private void mark(int position, int value) {
        pushesToWin[position] = value;
        order[ordered++] = position;
    }

    private void spreadBackwards(int first, int increase) {
        for (int i = first; i < ordered; i++) {
            for (int push = graph.firstIn(order[i]); push != PushGraph.NONE; push = graph.nextIn(push)) {
                if (pushesToWin[graph.source(push)] == LOST) {
                    mark(graph.source(push), pushesToWin[order[i]] + increase);
                }
            }
        }
    }

    boolean isWinnable(int position) {
        return pushesToWin[position] >= 0;
    }

    boolean isUndecided(int position) {
        return pushesToWin[position] == UNDECIDED;
    }

    /** For a winnable position, the fewest pushes that win without leaving the map. */
    int pushesToWin(int position) {
        return pushesToWin[position];
    }

    /** The fewest pushes that win from the start, which must be winnable. They keep to one box where they can. */
    int[] shortestWin() {
        int[] pushes = new int[pushesToWin[PushGraph.START]];
        int position = PushGraph.START;
        for (int i = 0; i < pushes.length; i++) {
            int inHand = i == 0 ? PushGraph.NONE : graph.to(pushes[i - 1]);
            int chosen = PushGraph.NONE;
            for (int push = graph.firstOut(position); push < graph.endOut(position); push++) {
                if (pushesToWin[graph.target(push)] == pushes.length - i - 1
                        && (chosen == PushGraph.NONE || graph.from(push) == inHand)) {
                    chosen = push;
                }
            }
            pushes[i] = chosen;
            position = graph.target(chosen);
        }
        return pushes;
    }

    int winnableCount() {
        return winnable;
    }

    /** The winnable positions, nearest to a win first. */
    int winnable(int index) {
        return order[index];
    }

    /** The positions on the map for each one that is known to be winnable. */
    double positionsPerWinnable() {
        return (double) order.length / winnable;
    }

    /** Of the positions that are decided, the share that is lost. */
    double lostShare() {
        int lost = order.length - ordered;
        return (double) lost / (lost + winnable);
    }

    /** Of the pushes from a winnable position onto a goal, the share that is not known to stay winnable. */
    double goalTrapShare(NaiveHeuristic heuristic) {
        int ontoGoals = 0;
        int traps = 0;
        for (int i = 0; i < winnable; i++) {
            for (int push = graph.firstOut(order[i]), end = graph.endOut(order[i]); push < end; push++) {
                int ontoGoal = 1 - heuristic.offGoal(graph.to(push));
                ontoGoals += ontoGoal;
                traps += isWinnable(graph.target(push)) ? 0 : ontoGoal;
            }
        }
        return (double) traps / Math.max(1, ontoGoals);
    }

    /** How many times further from a win the winnable positions are than they look. */
    double detour() {
        long real = 1;
        long apparent = 1;
        for (int i = 0; i < winnable; i++) {
            real += pushesToWin[order[i]];
            apparent += graph.apparentDistance(order[i]);
        }
        return (double) real / apparent;
    }
}
